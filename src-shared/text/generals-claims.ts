// The coach's claims in words. Most have several wordings, which take turns so that hints do not end alike.
import { cardsOf, type CardClaim, type Claim } from '../games/generals/claims';
import { at } from '../lists';
import { cardWordings } from './generals-card-claims';
import { listOf } from './generals-cards';
import { cardsBySuit, eitherOf, personOf, sentence, suitList, type Voice } from './generals-voice';
import { anyOf, prizeOf, wayWords, waysWords } from './generals-ways';

function wordings(claim: Exclude<Claim, CardClaim>, voice: Voice, previous?: Claim): string[] {
  const { rules } = voice;
  const { they, them, their, s } = personOf('side' in claim ? claim.side : voice.mover, voice);
  const prize = prizeOf(rules);
  const win = (ending: string) => (rules.lastStand ? `force${ending} a Last Stand` : `win${ending}`);

  switch (claim.kind) {
    case 'overlooks':
      return [`${they} could have won on the spot`];
    case 'overtakes':
      return [
        `from there, ${anyOf(claim.cards)} can win you the suit`,
        `you can then get ahead with ${anyOf(claim.cards)}`,
      ];
    case 'threat': {
      const ways = waysWords(claim.ways, claim.side, voice);
      const waiting = claim.ways.every((way) => cardsOf(way).some((card) => claim.recruits.includes(card)));
      return [
        `${they} threaten${s} to ${win('')} by ${ways}${waiting ? ', once the New Recruits move up' : ''}`,
      ];
    }
    case 'defuses':
      return [
        `now ${cardsBySuit(claim.cards, eitherOf)} is not enough for ${them}`,
        `after that, ${cardsBySuit(claim.cards, eitherOf)} no longer wins ${them} ${prize}`,
      ];
    case 'last-stand':
      return [`${they} lead${s} ${suitList(claim.suits)}, and win${s} unless this turn breaks one of them`];
    case 'wins':
      return [`that wins ${them} the game, with ${suitList(claim.suits)}`];
    case 'commands':
      return [
        `${they} then lead${s} ${suitList(claim.suits)}, which forces a Last Stand`,
        `with ${suitList(claim.suits)}, ${they} win${s} unless the reply breaks a lead`,
      ];
    case 'waits':
      if (claim.cards.length === 0)
        return [
          `that passes the move: ${they} must take and give from the same Boot Camp`,
          `${cardsBySuit(claim.recruits, listOf)} stay out of Boot Camp for another turn`,
        ];
      return [
        `a Paratrooper turn brings up no New Recruits, so ${cardsBySuit(claim.cards, listOf)} cannot reach ${them} yet`,
        `the New Recruits stay put, which keeps ${cardsBySuit(claim.cards, listOf)} from ${them} for a turn`,
      ];
    case 'threatens': {
      const ways = waysWords(claim.ways, voice.mover, voice);
      return claim.isDouble
        ? [
            `that is a double threat: ${they} ${win(s)} by ${ways}`,
            `${they} now threaten${s} to ${win('')} by ${ways}, which is two threats to meet`,
          ]
        : [
            `${they} now threaten${s} to ${win('')} by ${ways}`,
            `next, ${ways.replaceAll(', or by ', ', or ')} would win ${them} ${prize}`,
          ];
    }
    case 'poison': {
      const [cards, stake] = [cardsBySuit(claim.cards, eitherOf), claim.isDecisive ? prize : 'a suit'];
      const giver = personOf(1 - voice.mover, voice);
      return [
        `Boot Camp is poisoned: giving ${them} ${cards} hands ${them} ${stake}, and ${giver.they} can take only one`,
        `${giver.they} can take only one card, and ${cards} would win ${them} ${stake} as a gift`,
      ];
    }
    case 'exposed':
      return previous?.kind === 'escapes'
        ? [
            `your only hope is that ${they} overlook${s} the win by ${wayWords(claim.way, claim.side, voice)}`,
            `${they} can win by ${wayWords(claim.way, claim.side, voice)}, so you need ${them} to miss it`,
          ]
        : [`it lets ${them} win at once by ${wayWords(claim.way, claim.side, voice)}`];
    case 'escapes': {
      const { safe, total } = claim;
      if (safe === 0) return ['every turn loses against the right reply'];
      const few =
        safe === 1 ? `only this one of your ${total} choices` : `only ${safe} of your ${total} choices`;
      return [
        `${few} avoid${safe === 1 ? 's' : ''} a loss on the spot`,
        `${few} ${safe === 1 ? 'is' : 'are'} safe from the cards that lie open`,
      ];
    }
    case 'forced':
      return [
        'no reply, Paratrooper or draw can stop you',
        'you win next turn, whatever they play and whatever is drawn',
      ];
    case 'ambush':
      if (voice.isFault) return [`it loses at once if ${their} Paratrooper is ${anyOf(claim.cards)}`];
      return [
        `you still lose at once if ${their} Paratrooper is ${anyOf(claim.cards)}`,
        `you must hope that ${their} Paratrooper is not ${anyOf(claim.cards)}, which would end it`,
      ];
    case 'needs':
      return [
        `${anyOf(claim.cards)} would win ${them} ${prize}, so the draw must spare you that`,
        `the draw must not bring ${anyOf(claim.cards)}, which would win ${them} ${prize}`,
      ];
    case 'outs': {
      const gain = claim.isComeback
        ? `take a suit from ${rules.sideCount === 2 ? 'them' : 'a rival'}`
        : 'lead another suit';
      return [
        `to ${gain}, you need ${anyOf(claim.cards)}`,
        `your hope is ${anyOf(claim.cards)}, which would let you ${gain}`,
      ];
    }
    case 'generals': {
      const cards = cardsBySuit(claim.cards, listOf);
      return {
        paratrooper: [
          `your Paratrooper, ${cards}, can be that general at any time`,
          `you hold one in reserve: ${cards}`,
        ],
        'boot-camp': [
          `${cards} will be in Boot Camp, though you will not get the first pick`,
          `Boot Camp will hold ${cards}, if it is left for you`,
        ],
        unseen: [
          `${cards} may still come`,
          `the draw can still bring one: ${cardsBySuit(claim.cards, eitherOf)}`,
        ],
      }[claim.where];
    }
    case 'leaves':
      return [
        `it lets ${them} ${claim.isDecisive ? `win ${prize}` : `lead ${suitList(claim.way.suits)}`} by ${wayWords(claim.way, claim.side, voice)}`,
      ];
    case 'brings': {
      const gain = claim.isDecisive
        ? `win ${them} ${prize}`
        : `give ${them} the lead in ${suitList(claim.way.suits)}`;
      const first = personOf(claim.first, voice);
      const order = `${claim.first === claim.side ? 'and' : 'though'} ${first.they} get${first.s} the first pick`;
      return [`${wayWords(claim.way, claim.side, voice)} would ${gain}, ${order}`];
    }
    case 'misses':
      return [
        `nothing there wins ${them} a suit${claim.cards.length > 0 ? `: that takes ${anyOf(claim.cards)}` : ''}`,
      ];
    case 'cleared':
      return [
        `as a Paratrooper, ${anyOf(claim.cards)} would have won ${them} ${claim.isDecisive ? 'the game' : 'a suit'}, and no such card came down`,
      ];
  }
}

/** `previous` is the claim of the sentence before. */
export function claimWords(claim: Claim, voice: Voice, previous?: Claim): string {
  const choices = 'card' in claim ? cardWordings(claim, voice, previous) : wordings(claim, voice, previous);
  const turnabout = previous?.kind === claim.kind ? 1 : 0;
  return sentence(at(choices, (voice.round + turnabout) % choices.length));
}

// The coach's claims in words. Most have several wordings, which take turns so that hints do not end alike.
import { isGeneral, suitOf, type Card } from '../games/generals/cards';
import { cardsOf, type Claim, type ClaimOf, type Way } from '../games/generals/claims';
import type { Side } from '../games/generals/contract';
import { at } from '../lists';
import { listOf, rankName, SUIT_NAMES } from './generals-cards';
import {
  cardsBySuit,
  eitherOf,
  personOf,
  sentence,
  suitList,
  suitName,
  the,
  type Listener,
} from './generals-voice';

export interface Voice extends Listener {
  /** The side whose turn the claims are about. */
  mover: Side;
  round: number;
  /** The claims say what was wrong with the turn. */
  isFault: boolean;
}

/** Longer lists are counted instead. */
const MOST_NAMED = 4;

function anyOf(cards: readonly Card[]): string {
  if (cards.length <= MOST_NAMED) return cardsBySuit(cards, eitherOf);
  const suits = suitList([...new Set(cards.map(suitOf))]);
  return `one of ${cards.length} ${cards.every(isGeneral) ? 'generals' : 'cards'} in ${suits}`;
}

/** "taking the 9 of clubs and giving you the 2 of spades to discard your 10" */
function wayWords({ placed, discards }: Way, side: Side, voice: Voice): string {
  const steps = placed.map(({ card, side: receiver, paratrooper }) => {
    const { them, their } = personOf(receiver, voice);
    const what = paratrooper ? `the Paratrooper (${the(card)})` : the(card);
    if (receiver === side) return `${paratrooper ? 'landing' : 'taking'} ${what}`;
    const dropped = discards.findLast((each) => suitOf(each) === suitOf(card));
    return `giving ${them} ${what}${dropped && dropped !== card ? ` to discard ${their} ${rankName(dropped)}` : ''}`;
  });
  return listOf(steps);
}

/** Plain takes are named together, beside at most one other way; or else two that share no card. */
function waysWords(ways: readonly Way[], side: Side, voice: Voice): string {
  const isTake = ({ placed }: Way) =>
    placed.length === 1 && placed.every((it) => it.side === side && !it.paratrooper);
  const takes = ways.filter(isTake).flatMap(cardsOf);
  const others = ways.filter((way) => !isTake(way));
  const isApart = (one: Way, other: Way) => !cardsOf(one).some((card) => cardsOf(other).includes(card));
  const first = others.find((one) => others.some((other) => isApart(one, other))) ?? others[0];
  const second = takes.length === 0 && first ? others.find((other) => isApart(first, other)) : undefined;
  const named = [first, second].flatMap((way) => (way ? wayWords(way, side, voice) : []));
  return [...(takes.length > 0 ? [`taking ${cardsBySuit(takes, eitherOf)}`] : []), ...named].join(', or by ');
}

function wordings(claim: Claim, voice: Voice, previous?: Claim): string[] {
  const { rules } = voice;
  const mover = personOf(voice.mover, voice);
  const { they, them, their, s } = personOf('side' in claim ? claim.side : voice.mover, voice);
  const prize = !rules.lastStand ? 'the game' : rules.frontsToWin === 3 ? 'a third suit' : 'a second suit';
  const win = (ending: string) => (rules.lastStand ? `force${ending} a Last Stand` : `win${ending}`);
  // A card that the last sentence was about is not named again.
  const isAgain = previous && 'card' in previous && 'card' in claim && previous.card === claim.card;
  const it = (card: Card) => (isAgain ? 'it' : the(card));

  const leads = ({ card, size, against, from }: ClaimOf<'leads'>): string[] => {
    const [name, suit] = [isAgain ? 'it also' : the(card), suitName(card)];
    if (size === against)
      return [
        `${name} leaves ${suit} level at ${size}, where ${their} senior general breaks the tie`,
        `${name} wins ${them} ${suit} on the rank of the general, with both armies at ${size}`,
      ];
    if (from !== null)
      return [
        `${name} takes ${suit} from ${personOf(from, voice).them}, ${size} to ${against}`,
        `${name} makes an army of ${size} against ${against}, so ${suit} change hands`,
      ];
    const joins = isGeneral(card) ? `gives ${their} soldiers a general` : `gives ${their} general a soldier`;
    return [
      `${name} ${joins}, so ${they} lead${s} ${suit}`,
      `${name} ${joins}, and the only army in a suit leads it`,
    ];
  };

  const builds = ({ card, state, size, against }: ClaimOf<'builds'>): string[] => {
    const [name, suit] = [the(card), suitName(card)];
    if (voice.isFault && state === 'ahead')
      return [`${name} only adds to a suit that ${they} already lead${s}`];
    if (voice.isFault && state === 'no-general')
      return [`${name} only brings ${their} ${suit} to ${size}, with no general`];
    if (voice.isFault && state === 'no-soldier') return [`${name} has no soldiers to lead`];
    return {
      ahead:
        against > 0
          ? [
              `${name} stretches ${their} lead to ${size} against ${against}`,
              `with ${name}, ${their} army is ${size - against} clear`,
            ]
          : [
              `${name} takes ${their} army to ${size}, which is harder to overtake`,
              `with ${name}, a rival army in ${suit} has ${size} to beat`,
            ],
      behind: [
        `${name} brings ${their} army to ${size}, against ${against}`,
        `with ${name}, ${their} army of ${size} is chasing one of ${against}`,
      ],
      'no-general': [
        `${name} brings ${their} ${suit} to ${size}, but that is no army without a general`,
        `with ${name}, ${they} ha${s ? 's' : 've'} ${size} in ${suit}, ready for a general to lead`,
      ],
      'no-soldier': [
        `${name} needs only one soldier to make an army`,
        `with ${name}, any soldier in ${suit} gives ${them} an army there`,
      ],
      senior: [
        `${name} is a senior general for ${their} ${suit}, which counts in a tie`,
        `${name} replaces a junior general`,
      ],
      spare: [
        `${name} adds nothing to ${their} full army`,
        `${they} ha${s ? 's' : 've'} no use for ${name}, but one card must be taken`,
      ],
    }[state];
  };

  const harmless = ({ card, why, size, against }: ClaimOf<'harmless'>): string[] => {
    const [name, suit] = [the(card), suitName(card)];
    if (voice.isFault && why === 'no-soldier') return [`${name} leaves ${them} one soldier short of an army`];
    if (voice.isFault)
      return [
        `${name} brings ${their} ${suit} to ${size}${why === 'no-general' ? ', ready for a general' : ''}`,
      ];
    return {
      'no-general': [
        `${name} counts for nothing while ${they} ha${s ? 's' : 've'} no general in that suit`,
        `without a general in ${suit}, ${they} cannot use ${name} yet`,
        `${name} gives ${them} soldiers but no army`,
      ],
      'no-soldier': [
        `${name} has no soldiers to command on ${their} side`,
        `${name} is no army until a soldier joins it`,
      ],
      theirs: [
        `${name} only goes to a suit that ${they} already lead${s}`,
        `${they} lead${s} ${suit} anyway, so ${name} wins ${them} nothing new`,
      ],
      behind: [
        `${name} still leaves ${them} behind, with ${size} against ${against}`,
        `even with ${name}, ${their} army of ${size} does not lead`,
      ],
    }[why];
  };

  const ousts = ({ card, dropped, from, to, gainer }: ClaimOf<'ousts'>): string[] => {
    const discard = `${mover.they} discard${mover.s} ${their} ${rankName(dropped)}`;
    const heir = gainer === null ? null : personOf(gainer, voice);
    const [lead, falls] = heir
      ? [`, and ${heir.they} take${heir.s} the lead`, `, which hands ${heir.them} the suit`]
      : ['', ''];
    if (isGeneral(card))
      return [
        `${it(card)} is a second general, so ${discard}${lead}`,
        `an army has room for one general, so with ${it(card)} ${discard} as the spare${falls}`,
      ];
    const extra = rules.soldierLimit === 2 ? 'third' : 'fourth';
    return [
      `${it(card)} is a ${extra} soldier, so ${discard}: ${their} ${suitName(card)} fall from ${from} to ${to}${lead}`,
      `${it(card)} overfills ${their} ${suitName(card)}, so ${discard} and ${from} shrinks to ${to}${falls}`,
    ];
  };

  const denies = ({ card, use, isDecisive }: ClaimOf<'denies'>): string[] => {
    const stake = isDecisive ? prize : `the lead in ${suitName(card)}`;
    if (use === 'give')
      return [
        `${it(card)} can no longer be used to push a better card out, which would have won ${them} ${stake}`,
        `${they} could have won ${stake} by giving ${it(card)} away and discarding a better card, and now cannot`,
      ];
    if (previous?.kind === 'threat' && isDecisive)
      return [`this turn puts ${the(card)} out of ${their} reach`, `after this turn ${the(card)} is gone`];
    const role = isGeneral(card) ? 'general' : 'soldier';
    return [
      `${it(card)} is ${isAgain ? 'also ' : ''}the ${role} that would have won ${them} ${stake}`,
      `with ${it(card)} ${they} would have won ${stake}, and now that chance is gone`,
    ];
  };

  switch (claim.kind) {
    case 'leads':
      return leads(claim);
    case 'builds':
      return builds(claim);
    case 'harmless':
      return harmless(claim);
    case 'ousts':
      return ousts(claim);
    case 'denies':
      return denies(claim);
    case 'buries':
      return [
        `${the(claim.card)} goes straight to the discards`,
        `${the(claim.card)} is discarded on arrival, so ${they} gain${s} nothing`,
      ];
    case 'concedes':
      return [
        `${the(claim.card)} gives ${them} the lead in that suit, with an army of ${claim.size}`,
        `the price is that ${the(claim.card)} lets ${them} lead ${suitName(claim.card)}`,
      ];
    case 'spends':
      return [`it uses up ${their} Paratrooper, ${the(claim.card)}, without winning a suit`];
    case 'passes':
      return [`it passes up ${the(claim.card)}, which would have won ${them} ${suitName(claim.card)}`];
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
      const [cards, isOne] = [cardsBySuit(claim.cards, listOf), claim.cards.length === 1];
      return {
        paratrooper: [
          `your Paratrooper, ${cards}, can be that general at any time`,
          `you hold one in reserve: ${cards}`,
        ],
        'boot-camp': [
          `${cards} will be in Boot Camp, though the next player picks first`,
          `Boot Camp will hold ${cards}, if it is left for you`,
        ],
        unseen: [
          `${cards} may still come`,
          `of the generals in ${SUIT_NAMES[claim.suit]}, the ${listOf(claim.cards.map(rankName))} ${isOne ? 'is' : 'are'} not out yet`,
        ],
      }[claim.where];
    }
    case 'leaves':
      return [
        `it lets ${them} win ${claim.isDecisive ? prize : suitList(claim.way.suits)} by ${wayWords(claim.way, claim.side, voice)}`,
      ];
    case 'brings': {
      const stake = claim.isDecisive ? prize : suitList(claim.way.suits);
      const first = personOf(claim.first, voice);
      const order = `${claim.first === claim.side ? 'and' : 'though'} ${first.they} get${first.s} the first pick`;
      return [`${wayWords(claim.way, claim.side, voice)} would win ${them} ${stake}, ${order}`];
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
  const choices = wordings(claim, voice, previous);
  const turnabout = previous?.kind === claim.kind ? 1 : 0;
  return sentence(at(choices, (voice.round + turnabout) % choices.length));
}

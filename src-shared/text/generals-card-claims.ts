// The wordings of what one card does.
import { isGeneral, type Card } from '../games/generals/cards';
import type { CardClaim, Claim, ClaimOf } from '../games/generals/claims';
import { rankName } from './generals-cards';
import { personOf, suitName, the, type Voice } from './generals-voice';
import { prizeOf } from './generals-ways';

export function cardWordings(claim: CardClaim, voice: Voice, previous?: Claim): string[] {
  const { rules } = voice;
  const mover = personOf(voice.mover, voice);
  const { they, them, their, s } = personOf(claim.side, voice);
  const prize = prizeOf(rules);
  // A card that the last sentence was about is not named again.
  const isAgain = previous && 'card' in previous && previous.card === claim.card;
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
      spare: [`${name} does not improve ${their} ${suit}`, `${they} ha${s ? 's' : 've'} no use for ${name}`],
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
      return [`this turn puts ${the(card)} out of ${their} reach`, `this turn denies ${them} ${the(card)}`];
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
  }
}

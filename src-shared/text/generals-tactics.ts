import type { Rules } from '../games/generals/contract';
import type { Tactic } from '../games/generals/tactics';

export const TACTIC_TEXT: Record<Tactic, { name: string; blurb: string }> = {
  'poisoned-camp': {
    name: 'The poisoned Boot Camp',
    blurb: 'Leave them cards that they dare not give you.',
  },
  'double-threat': { name: 'The double threat', blurb: 'Line up two ways to win at once.' },
  'waiting-move': {
    name: 'The waiting move',
    blurb: 'Drop your Paratrooper to keep the New Recruits out of their reach.',
  },
  demotion: { name: 'The demotion', blurb: 'Give them a junior general, and discard the senior one.' },
  'fourth-soldier': {
    name: 'The fourth soldier',
    blurb: 'Overfill their army with a small card, and discard a big one.',
  },
  'paratrooper-finish': {
    name: 'The Paratrooper finish',
    blurb: 'Win the last suit with the card that they cannot see.',
  },
  'two-fronts': { name: 'Two suits at once', blurb: 'Win one suit with the take and another with the give.' },
  outrank: { name: 'Pulling rank', blurb: 'Level the soldiers, and let the senior general decide.' },
  burial: { name: 'The burial', blurb: 'Give them the card that they need, and discard it on arrival.' },
  'denied-general': {
    name: 'The denied general',
    blurb: 'Take the general that their soldiers are waiting for.',
  },
  'denied-soldier': { name: 'The denied soldier', blurb: 'Take the soldier that would put them ahead.' },
  counterattack: { name: 'The counterattack', blurb: 'Meet a threat by winning back one of their suits.' },
  'new-army': { name: 'The new army', blurb: 'Bring a general and soldiers together to lead a suit.' },
};

/** With three players an army is full at two soldiers. */
export const tacticName = (tactic: Tactic, { soldierLimit }: Rules): string =>
  tactic === 'fourth-soldier' && soldierLimit === 2 ? 'The third soldier' : TACTIC_TEXT[tactic].name;

/** What a turn can do, the rarest and most telling first. */
export const TACTICS = [
  'poisoned-camp',
  'double-threat',
  'waiting-move',
  'demotion',
  'fourth-soldier',
  'paratrooper-finish',
  'two-fronts',
  'outrank',
  'burial',
  'denied-general',
  'denied-soldier',
  'counterattack',
  'new-army',
] as const;
export type Tactic = (typeof TACTICS)[number];

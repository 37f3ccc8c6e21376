import type { BotProfile } from '../types';

export const CHARACTER_IDS = ['wire', 'tabloid', 'broadsheet', 'gossip', 'parish', 'sport'] as const;
export type CharacterId = (typeof CHARACTER_IDS)[number];

const CHARACTERS: Record<CharacterId, Pick<BotProfile, 'name' | 'blurb'>> = {
  wire: { name: 'Ticker', blurb: 'The wire desk. Flawless grammar, no feelings, more follows.' },
  tabloid: { name: 'Scoop', blurb: 'The red-top. Wants a scandal, an animal and some alliteration.' },
  broadsheet: { name: 'Sir Column', blurb: 'The leader writer. Long words, big ideas, quiet despair.' },
  gossip: { name: 'Dolly Dish', blurb: 'The diary page. Names names, darling, and never a source.' },
  parish: { name: 'Mrs Marrow', blurb: 'The village newsletter. Pets, household objects and the raffle.' },
  sport: { name: 'Offside', blurb: 'The back page. Everything is a contest, and somebody is gutted.' },
};

export const BOTS: readonly BotProfile[] = [
  ...CHARACTER_IDS.map((id) => ({ id, ...CHARACTERS[id], listed: true })),
  {
    id: 'default',
    name: 'Staff Reporter',
    blurb: 'Plays for sense, and tells stories in any voice.',
    listed: false,
  },
  { id: 'random', name: 'Typo', blurb: 'Puts any card in any legal place.', listed: false },
];

import type { Shares } from './tags';

const GROUPS: [words: string, shares: Shares][] = [
  ['a an the its his her their our your my this these those every another each', { determiner: 1 }],
  ['no some any all both', { determiner: 0.9, pronoun: 0.1 }],
  [
    'in on for at from with by into onto against amid among between during through toward towards under upon via within without across along around behind beneath beside beyond despite near per about above below inside outside versus vs v like',
    { preposition: 0.96, particle: 0.04 },
  ],
  ['over', { preposition: 0.92, particle: 0.08 }],
  ['up out down away aside apart ahead', { particle: 0.92, preposition: 0.08 }],
  ['off', { particle: 0.65, preposition: 0.35 }],
  ['back', { particle: 0.55, verb: 0.35, adjective: 0.05, noun: 0.05 }],
  ['after before since until till', { preposition: 0.8, link: 0.2 }],
  ['as', { link: 0.6, preposition: 0.4 }],
  ['but while if when because why how where unless although that', { link: 1 }],
  ['than', { preposition: 1 }],
  ['of', { of: 1 }],
  ['to', { to: 1 }],
  ['and or nor &', { and: 1 }],
  ['is are was were am be been being isnt arent wasnt', { be: 1 }],
  ['will would can could might must should shall cannot wont cant dont doesnt didnt', { modal: 1 }],
  ['has have had', { be: 0.45, modal: 0.05, verbs: 0.3, verb: 0.2 }],
  ['may', { modal: 0.92, name: 0.08 }],
  ['not never still', { not: 0.9, adverb: 0.1 }],
  ['i we you he she it they me him them what who nobody everyone everything nothing', { pronoun: 1 }],
  ['us', { name: 0.95, pronoun: 0.05 }],
  [
    'one two three four five six seven eight nine ten eleven twelve twenty fifty hundred thousand million billion',
    { number: 1 },
  ],
];

/** The small words that hold a sentence together. Dictionaries mislead on them: `in` is not an inch. */
export const FUNCTION_WORDS: ReadonlyMap<string, Shares> = new Map(
  GROUPS.flatMap(([words, shares]) => words.split(' ').map((word) => [word, shares] as const)),
);

import type { Star } from '../cards';
import type { Ask, Power } from '../games/theory/contract';
import { MAX_ENTRIES, MAX_ENTRY_LENGTH } from '../games/theory/limits';

const quoted = (text: string): string => `“${text}”`;
const either = (words: readonly string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words.map(quoted));
export const allOf = (words: readonly string[]): string => new Intl.ListFormat('en-GB').format(words);
export const tokens = (count: number): string => `${count} ${count === 1 ? 'token' : 'tokens'}`;

export const powerNames: Record<Power, string> = { illuminati: 'Illuminati', reptilians: 'Reptilians' };

/** Each rule takes the accomplice as it should appear in the sentence. */
export const starText: Record<Star, { name: string; rule: (accomplice: string) => string }> = {
  dozen: { name: 'Dozen', rule: () => 'Write exactly 12 entries.' },
  brief: { name: 'Brief', rule: () => 'Write at most 9 entries.' },
  epic: { name: 'Epic', rule: () => 'Write at least 18 entries.' },
  rhyme: { name: 'Rhyme', rule: (it) => `Put a rhyme for ${it} just before or after it.` },
  alliteration: { name: 'Alliteration', rule: () => 'Start three entries in a row with one letter.' },
  echo: { name: 'Echo', rule: (it) => `Pass through ${it} twice.` },
  early: { name: 'Early', rule: (it) => `Make ${it} the third entry.` },
  late: { name: 'Late', rule: (it) => `Make ${it} the third entry from the end.` },
  colour: { name: 'Colour', rule: () => 'Name a colour.' },
  number: { name: 'Number', rule: () => 'Name a number.' },
  phrase: { name: 'Phrase', rule: () => 'Include an entry of three words or more.' },
  tiny: { name: 'Tiny', rule: (it) => `Keep both neighbours of ${it} to four letters or fewer.` },
  giant: { name: 'Giant', rule: () => 'Include a word of ten letters or more.' },
  'no-e': { name: 'No E', rule: (it) => `Use no E in either neighbour of ${it}.` },
  dovetail: { name: 'Dovetail', rule: (it) => `Start the entry after ${it} with its last letter.` },
};

export const starRule = (star: Star, accomplice: string): string => starText[star].rule(quoted(accomplice));

export const problemText = {
  empty: 'The list is empty. Write one entry a line.',
  noKeyword: (keywords: readonly string[]) => `Start with ${either(keywords)}.`,
  ownLines: 'Give each entry its own line.',
  runOn: 'On one line, commas separate entries only once the list is complete.',
  missing: (accomplice: string) => `Pass through ${quoted(accomplice)}, as an entry of its own.`,
  noCulprit: (culprits: readonly string[]) => `End on ${either(culprits)}.`,
  entryTooLong: (place: number) =>
    `Entry ${place} is over ${MAX_ENTRY_LENGTH} characters. Never narrate: give each idea its own line.`,
  tooManyEntries: (count: number) =>
    `A list holds at most ${MAX_ENTRIES} entries, and this one has ${count}.`,
  star: starRule,
};

const ASKED: Record<Ask, string> = {
  arrange: 'choose the accomplices',
  write: 'write your list',
  accuse: 'name a culprit',
  read: 'read your list',
  vote: 'vote',
  continue: 'go on',
  split: 'turn your tokens',
  reveal: 'reveal the Powers card',
};

export const refusalText = {
  seatCount: 'Crazy Theory is for 3 to 12 players.',
  noSuchArchitect: 'The first Architect must be one of the players.',
  tooFewCards: (kind: string, needed: number) => `This game needs ${needed} ${kind} cards.`,
  notNow: (asked: Ask) => `Not now: it is time to ${ASKED[asked]}.`,
  notAsked: 'Nothing is asked of you now.',
  noSuchSide: 'That accomplice card has only one side.',
  noSecrets: 'This table does not play with secret accomplices.',
  noPaper: 'This table does not play on paper: type your list.',
  otherCulprit: (culprit: string) => `You named ${quoted(culprit)}, so your list must end there.`,
  ownVote: 'Give your token to someone else.',
  noSuchSeat: 'Nobody sits there.',
  tooManyTokens: (held: number) => `You have only ${tokens(held)}.`,
  noNudge: 'Nudges are for while you write your list.',
};

export const logText = {
  round: (number: number, architect: string, title: string) =>
    `Round ${number}. ${architect} is the Grand Architect. The conspiracy: ${title}`,
  cards: (keywords: string[], accomplices: string[], culprits: string[]) =>
    `From ${either(keywords)}, through ${allOf(accomplices.map(quoted))}, to ${either(culprits)}.`,
  secretsDealt: 'Everyone gets a secret accomplice too.',
  outOfTime: (name: string) => `${name} ran out of time.`,
  reads: (name: string) => `${name} explains.`,
  pair: (words: string[]) => words.join(' – '),
  secret: (name: string, accomplice: string) => `${name}’s secret accomplice is ${quoted(accomplice)}.`,
  accuses: (name: string, culprit: string) => `${name} accuses ${quoted(culprit)}.`,
  accusesNobody: (name: string) => `${name} accuses nobody.`,
  matched: (name: string) => `${name} agrees with the Architect and takes a token.`,
  kept: (name: string, count: number) => `${name} keeps ${tokens(count)}.`,
  fooled: (name: string, count: number) =>
    count > 0
      ? `${name} fooled enough of the table, and takes a token.`
      : `${name} fooled too few, and takes no token.`,
  vote: (from: string, to: string, reason?: string) =>
    `${from} gives a token to ${to}${reason ? `: ${reason}` : '.'}`,
  split: 'Everyone turns their tokens in secret.',
  power: (power: Power) => `The Powers card shows the ${powerNames[power]}.`,
  score: (name: string, count: number, held: number) =>
    `${name} has ${count} of ${tokens(held)} on that side.`,
  winners: (names: string[]) =>
    names.length === 0
      ? 'Nobody saw it coming, so nobody wins.'
      : `${allOf(names)} ${names.length === 1 ? 'is the' : 'share the title of'} Immense Architect.`,
};

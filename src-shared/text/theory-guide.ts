import type { Entry } from '../games/theory/contract';
import { COUNTDOWN_SECONDS, MAX_ENTRIES, MAX_ENTRY_LENGTH, NUDGES_PER_LIST } from '../games/theory/limits';
import { tableText } from './table';

export const optionText = {
  largeTable: 'The published game seats up to six. Larger tables are our own addition.',
  rounds: 'Rounds',
  publishedRounds: (count: number) => `As published (${count})`,
  roundsHint: 'Any other number is our own option.',
  smallPotHint:
    'Our option. Turns as Architect are uneven, so the Architect plays for one token like everyone else.',
  timer: 'Writing timer',
  timerHint: 'Our option: the same time for everyone.',
  noTimer: 'None',
  firstArchitect: 'First Grand Architect',
  byChance: 'By chance',
  paper: 'Write on paper',
  paperHint:
    'People at this screen write at once, on real paper, and read aloud. Bots cannot judge a list that is not typed in, so they vote for it by chance.',
  cruel: 'Cruel options',
  countdown: 'Countdown',
  countdownHint: `The last player still writing gets ${COUNTDOWN_SECONDS} seconds.`,
  minimum: 'Time before any countdown',
  seconds: (count: number) => (count === 0 ? 'None' : `${count} seconds`),
  secrets: 'Secret accomplices',
  secretsHint: 'The Architect may swap one common accomplice for a secret one each.',
  stars: 'Starred accomplices',
  starsHint: 'A star adds a constraint, such as a rhyme. These effects are ours, not the publisher’s.',
};

const EXAMPLE: Entry[] = [
  { text: 'Toast', role: 'keyword' },
  { text: 'Champagne' },
  { text: 'Paris' },
  { text: 'The Eiffel Tower', role: 'accomplice' },
  { text: 'Iron' },
  { text: 'Iron Man' },
  { text: 'Batman', role: 'accomplice' },
  { text: 'Vampire' },
  { text: 'Fangs' },
  { text: 'Dentists', role: 'culprit' },
];

export const rulesText = {
  pitch:
    'Something is wrong with the world, and you know who is behind it. Prove it with a chain of words, win the table over, and bet what you win on who is really in charge.',
  example: EXAMPLE,
  exampleLabel: 'An example list',
  exampleCaption: 'Why does toast land butter side down? The dentists, obviously.',
  roundTitle: 'A round',
  round: [
    [
      'Deal.',
      'The Grand Architect lays out a conspiracy, two culprits and two accomplices, picking a side of each accomplice card.',
    ],
    [
      'Write.',
      'Everyone writes a secret list in which each entry brings the next to mind. It starts on one of the conspiracy’s keywords, passes through both accomplices in either order, and ends on one culprit. Puns, in-jokes and wild leaps are welcome. Stories are not.',
    ],
    [
      'Explain.',
      'Going left from the Architect, who comes last, each player reads out their list in pairs: “toast – champagne”, “champagne – Paris”.',
    ],
    [
      'Share the pot.',
      'It holds one token per player. Everyone else who accused the Architect’s culprit takes one, and the Architect keeps the rest.',
    ],
    [
      'Vote.',
      'Everyone gives a token from the box to the player whose list they liked best, never themselves.',
    ],
  ],
  endTitle: 'The end',
  end: 'When everyone has been Architect once (twice with three players), you each turn your tokens in secret: Illuminati or Reptilians, in any mix. The Powers card is then revealed, and only the tokens on its side count. The most wins. Tied leaders share the title, and if nobody has any, nobody wins.',
  listsTitle: 'Writing a list',
  lists: [
    'Each imposed word is an entry of its own. Case, accents, spacing, punctuation, a leading article and a plural do not matter: “bananas” is “A banana”, but “banana split” is not.',
    'Type one entry a line, or paste a list with numbers, arrows, dashes or pairs. Commas stay inside an entry.',
    `An entry has at most ${MAX_ENTRY_LENGTH} characters, and a list at most ${MAX_ENTRIES} entries. Words may repeat. Only the table judges your links.`,
    `Stuck? You have ${NUDGES_PER_LIST} nudges for each list. Ctrl+Enter hands it in.`,
  ],
  optionsTitle: 'Options',
  options: [
    [
      'Our own: length and size.',
      'We seat up to twelve, and the host may choose the number of rounds and a writing timer. Where not everyone gets as many turns as Architect, the pot is small: the Architect takes one token if most of the others accused the other suspect, and otherwise none.',
    ],
    [
      'Countdown.',
      `Once the minimum time has passed, the last player writing gets ${COUNTDOWN_SECONDS} seconds. An unfinished list is read as it stands: it takes nothing from the pot, but can win votes. A late Architect still names a culprit.`,
    ],
    [
      'Secret accomplices.',
      'The Architect may play one common accomplice and deal everyone a secret one, which shows when the reading reaches it.',
    ],
    [
      'On paper.',
      'Write on real paper, give the app only your culprit, and read aloud. Bots vote for such a list by chance unless you type it in.',
    ],
    ['Stars.', 'The first starred accomplice of a list binds it. These effects are our own:'],
  ],
  theAccomplice: 'the accomplice',
  credit:
    'Crazy Theory is by Christian Rubiella and Fabrice Andrivon, and is published by Le Droit de Perdre. Spare Seat is not affiliated with them. The cards, the art and this wording are our own.',
};

export const tutorialText = {
  arrange: {
    title: 'Prove a conspiracy',
    body: 'Chain words from the mystery to a suspect, through both accomplices.',
  },
  start: { title: 'Begin your chain', body: 'Pick a Start word.' },
  link: { title: 'What comes to mind?', body: 'Type it on the next line. Anything goes.' },
  accomplices: { title: 'Reach both accomplices', body: 'Pick each when it follows.' },
  culprit: { title: 'Blame someone', body: 'End on either suspect.' },
  handIn: { title: 'That is a theory', body: 'Hand it in.' },
  vote: { title: 'Votes win tokens', body: 'So does accusing the same suspect as the Architect.' },
  end: {
    title: tableText.lessonOver,
    body: 'Architects take turns. Finally, you bet your tokens on who rules the world.',
  },
  split: {
    title: 'The final bet',
    body: 'Only one side will count. A leader can afford to hedge; if you are behind, go all in.',
  },
};

export const keepsakeText = {
  label: 'The most convincing chains',
  allOnPaper: 'Every list was read from paper.',
};

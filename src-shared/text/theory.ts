import type { Mood, ReviewedStep } from '../games/theory/advice';
import type { Phase, Power, Role } from '../games/theory/contract';
import { allOf, powerNames, tokens } from './theory-rules';

const entries = (count: number): string => `${count} ${count === 1 ? 'entry' : 'entries'}`;
/** A card's text in the middle of a sentence. */
const inline = (card: string): string => card.replace(/^(The|An?) /, (article) => article.toLowerCase());

const NAMES_IN_A_LINE = 4;
/** A crowd is cut short, so that a sentence about it fits a phone. */
const crowd = (names: string[]): string =>
  allOf(names.length > NAMES_IN_A_LINE ? [...names.slice(0, 3), `${names.length - 3} others`] : names);

export const roleNames: Record<Role, string> = {
  keyword: 'Start',
  accomplice: 'Accomplice',
  culprit: 'Culprit',
};

export const tableText = {
  players: 'Players',
  round: (number: number, count: number) => `Round ${number} of ${count}`,
  architect: 'Architect',
  pot: (count: number) => `The pot: ${tokens(count)}`,
  holding: (count: number) => `Behind your screen: ${tokens(count)}`,
  yourTokens: 'Your tokens',
  caseFile: 'The case',
  conspiracy: 'The conspiracy',
  suspect: 'Suspect',
  secretAccomplice: 'Secret accomplice',
  secretCard: 'A secret for each',
  unchosen: 'To be chosen',
  or: 'or',
  and: 'and',
  ready: 'Ready',
  busy: { write: 'Writing', vote: 'Voting', split: 'Deciding', read: 'Explaining' } as Partial<
    Record<Phase, string>
  >,
  waitingFor: (names: string[]) => `Waiting for ${crowd(names)}`,
  secondsLeft: (seconds: number) => `${seconds} seconds left`,
  timer: 'Time left to write',
  timeLeft: (seconds: number) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
  explanation: (name: string) => `${name}’s explanation`,
  onPaper: 'Read aloud from paper',
  unfinished: 'Out of time',
  nothingWritten: 'Not a word',
};

export const arrangeText = {
  yours: 'You are the Grand Architect',
  hint: 'Choose one side of each accomplice card.',
  theirs: (name: string) => `${name} is choosing the accomplices`,
  card: (index: number) => (index === 0 ? 'First accomplice' : 'Second accomplice'),
  deal: 'How to deal',
  both: 'Play both face up',
  only: (text: string) => `“${text}” and a secret one each`,
  confirm: 'Pin them up',
};

export const writeText = {
  yours: 'Connect the dots',
  hint: 'Each entry should bring the next to mind.',
  label: 'Your list, one entry a line',
  placeholder: (keyword: string) => `${keyword}\nwhatever that brings to mind\nand so on…`,
  checklist: 'Imposed words',
  start: 'Start',
  through: 'Via',
  end: 'End',
  add: (word: string) => `Add ${word}`,
  placed: 'in place',
  complete: 'It all adds up. Hand it in, or make it wilder.',
  count: entries,
  preview: 'Your list so far',
  emptyPreview: 'Type one idea a line, or paste a list. Your red string appears here.',
  nudge: (left: number) => `Nudge (${left})`,
  handIn: 'Hand in',
  handedIn: 'Your list is in',
  everyoneWrites: 'Everyone is writing',
  howTo: 'Write a list in secret, where each word brings the next to mind.',
  typeInstead: 'Type it instead',
  paperInstead: 'Use paper',
  paper: 'Write your list on paper',
  paperHint: 'When it is finished, name the culprit that it ends on.',
  late: 'Time is up, Architect',
  lateHint: 'Name a culprit all the same, in secret.',
  lateTheirs: (name: string) => `${name} is naming a culprit`,
  culprit: 'Your culprit',
  accuse: 'Accuse',
};

export const readText = {
  yours: 'Your turn to explain',
  hint: 'Say each pair aloud.',
  theirs: (name: string) => `${name} explains`,
  listen: 'Follow the string: you will vote for the best list.',
  begin: 'First pair',
  next: 'Next pair',
  rest: 'Show the rest',
  restMyCase: 'I rest my case',
  say: 'Say aloud',
  accuses: (name: string, culprit: string) => `${name} accuses ${inline(culprit)}!`,
  accusesNobody: (name: string) => `${name} ran out of time`,
  paper: (name: string) => `${name} reads from paper`,
  paperHint: 'Pair by pair: “car – plane”, “plane – to fly”.',
  paperDone: 'I have read it',
  typeIn: 'Type it in',
  typeInHint: 'The bots can then judge it.',
  back: 'Back to paper',
  guilty: 'Guilty',
};

export const verdictText = {
  yours: 'Who convinced you?',
  hint: 'Give a token to the strongest, wildest or subtlest.',
  voted: 'Your vote is in',
  everyoneVotes: 'Everyone is voting',
  reason: 'Say why (optional)',
  lists: 'The explanations',
  yourVote: 'Your vote',
  voters: allOf,
  convinced: (count: number) => (count === 1 ? 'is convinced.' : 'are convinced.'),
  choose: (name: string) => `Vote for ${name}`,
  give: (name?: string) => (name ? `Give it to ${name}` : 'Choose a list'),
  pot: (architect: string, culprit: string, matched: string[], kept: number) =>
    matched.length === 0
      ? `${architect} alone accused ${inline(culprit)}, and keeps all ${tokens(kept)}.`
      : `${architect} accused ${inline(culprit)}. So did ${crowd(matched)}, for a token${matched.length > 1 ? ' each' : ''}. ${architect} keeps ${kept}.`,
  smallPot(architect: string, culprit: string, matched: string[], kept: number) {
    if (matched.length === 0) return `${architect} alone accused ${inline(culprit)}, and takes a token.`;
    const outcome = kept > 0 ? 'fooled enough of the table to take one too' : 'fooled too few to take one';
    return `${architect} accused ${inline(culprit)}. So did ${crowd(matched)}, for a token${matched.length > 1 ? ' each' : ''}. ${architect} ${outcome}.`;
  },
  favourites: (names: string[]) =>
    names.length === 1 ? `${names[0]} convinced the table` : 'The table is divided',
  gained: (count: number) => `Won ${tokens(count)}`,
  nextRound: 'Next round',
  toTheEnd: 'On to the Powers',
  picture: 'The round’s board',
  save: 'Save as a picture',
  fileName: (round: number) => `Crazy Theory round ${round}`,
  votes: (count: number) => `${count} ${count === 1 ? 'vote' : 'votes'}`,
};

export const opinionText = {
  someone: 'A voice at the back',
  moods: {
    laugh: (name) => `${name} laughs`,
    groan: (name) => `${name} groans`,
    nod: (name) => `${name} nods`,
    puzzled: (name) => `${name} is puzzled`,
    yawn: (name) => `${name} yawns`,
    heckle: (name) => `${name} heckles`,
  } satisfies Record<Mood, (name: string) => string>,
  yours: (summary: string) => `Your list: ${summary}`,
  open: 'Step by step',
  title: 'How the bots heard it',
  whose: 'Whose list',
  thinking: 'The bots are comparing notes…',
  noAnswer: 'The bots could not be asked. Close this and try again.',
  verdicts: {
    loved: 'Loved.',
    followed: 'Followed.',
    trusted: 'Trusted.',
    lost: 'Lost them.',
  } satisfies Record<ReviewedStep['verdict'], string>,
  lovedBy: (names: string[]) => `Loved by ${allOf(names)}.`,
};

export const finaleText = {
  yours: 'Who really runs the world?',
  hint: 'Only the tokens on the revealed side will count.',
  theirs: 'Everyone turns their tokens in secret',
  slider: 'Tokens on the Reptilians’ side',
  split: (illuminati: number, reptilians: number) => `${illuminati} Illuminati, ${reptilians} Reptilians`,
  allOn: (power: Power) => `All on the ${powerNames[power]}`,
  turnHint: 'Pick a token to turn it, or drag the slider.',
  seal: 'Seal my choice',
  revealYours: 'The truth is in the case',
  revealHint: 'As the last Architect, you open it. Solemnly.',
  revealTheirs: (name: string) => `${name} reaches for the case`,
  reveal: 'Reveal the Powers card',
  case: 'Top secret',
  caseNote: 'The Powers',
  drumRoll: 'It was…',
  power: (power: Power) => `It was the ${powerNames[power]} all along`,
  title: 'Immense Architect',
  standings: 'The final count',
  worthless: (count: number) => `${count} worthless`,
};

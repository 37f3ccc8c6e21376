import { listOf } from './words';

const people = (count: number): string => `${count} ${count === 1 ? 'person' : 'people'}`;
const votes = (count: number): string => `${count} ${count === 1 ? 'vote' : 'votes'}`;

/** A long list of names would shrink a line until the room could not read it. */
export const someOf = (names: readonly string[], most = 3): string =>
  listOf(
    names.length <= most ? [...names] : [...names.slice(0, most - 1), `${names.length - most + 1} others`],
  );

export const tvText = {
  skip: 'Press any key to skip',
  code: 'Code',
  joined: (name: string) => `${name} is here!`,
  nobodyYet: 'Pull up a chair.',
  audience: (count: number) => `In the audience: ${count}`,
  challenger: (name: string) => `${name} plays the winner.`,
  leading: (names: string[], points: string) =>
    `${someOf(names, 2)} ${names.length === 1 ? 'leads' : 'lead'} the evening with ${points}.`,
  remote: (name: string) => `${name} has the remote.`,
  away: (names: string[]) => `Waiting for ${someOf(names, 2)} to come back.`,
  ready: 'Ready',
  busy: 'Not ready yet',
  timeLeft: (seconds: number) =>
    seconds < 60 ? String(seconds) : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
  picked: (count: number) =>
    `${people(count)} in the audience ${count === 1 ? 'has' : 'have'} a hunch about the culprit.`,
  calledIt: (names: string[]) =>
    names.length === 0 ? 'Nobody in the audience called it.' : `In the audience, ${someOf(names)} called it.`,
  votes,
};

export const theoryTvText = {
  start: 'Start from one',
  through: 'Pass through both',
  end: 'Accuse one',
  either: (sides: string[]) => sides.join(' / '),
  architect: (name: string) => `Architect: ${name}`,
  accused: 'Accused',
  remark: (who: string, said: string) => `${who}: ${said}`,
  hunch: (names: string[]) =>
    names.length === 0
      ? 'The Architect fooled the whole audience.'
      : `In the audience, ${someOf(names)} guessed the culprit.`,
  listsIn: (done: number, all: number) => `${done} of ${all} lists are in`,
  votesIn: (done: number, all: number) => `Who convinced you? ${done} of ${all} have voted`,
  listNumber: (place: number, all: number) => `List ${place} of ${all}`,
  skipped: (count: number) => `(${count} more)`,
  lineUp: 'And the culprit is…',
  unmasked: (culprit: string) => `${culprit}!`,
  accusedBy: (names: string[]) =>
    names.length === 0 ? 'Nobody else’s suspect' : `Accused by ${someOf(names)}`,
  matched: (architect: string, names: string[]) =>
    names.length === 0
      ? `${architect} fooled the whole table.`
      : `${someOf(names)} saw through ${architect}, for a token${names.length > 1 ? ' each' : ''}.`,
  sealed: 'The votes are in…',
  votesFor: (from: string, to: string) => `${from} votes for ${to}`,
  sweep: 'Clean sweep!',
  swept: (name: string) => `${name} convinced everyone`,
  tied: (names: string[]) => `${someOf(names)} share the round`,
  audienceLikes: (names: string[]) => `The audience’s favourite: ${someOf(names, 2)}`,
  winners: (names: string[]) =>
    names.length === 0
      ? 'Nobody saw it coming, so nobody wins'
      : `${someOf(names)} ${names.length === 1 ? 'is the' : 'share the title of'} Immense Architect`,
};

export const scorpionTvText = {
  press: 'Stop the presses!',
  headlineNumber: (place: number, all: number) => `Headline ${place} of ${all}`,
  asks: (asker: string, author: string) =>
    `${asker === author ? 'The table' : asker} wants the story from ${author}`,
  allHeadlines: 'Read all about it',
  pickLead: (picked: number) => `Pick the lead story on your phone. ${votes(picked)} so far.`,
  extra: 'Extra! Extra!',
  howTo: 'Every row and every column must read as a headline.',
  roomsLead: 'The room’s lead story',
  editorsLead: 'The editor’s lead story',
};

export const generalsTvText = {
  drafting: 'Paratroopers are being chosen',
  needed: (fronts: number) => `Lead on ${fronts} fronts to win`,
  lastTurn: 'Last turn',
  howTo: 'An army needs a general. On each front, the larger army leads.',
  took: 'Took',
  gave: 'Gave',
  dropped: 'Dropped',
  discarded: 'Discarded',
  backing: (share: number) => `${Math.round(share * 100)}% back them`,
  call: (picked: number) => `Watching? Call the winner on your phone. ${votes(picked)} so far.`,
};

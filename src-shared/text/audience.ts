import type { PollKind, Reaction } from '../audience';
import { listOf } from './words';

export const reactionNames: Record<Reaction, string> = {
  laugh: 'Laugh',
  love: 'Love it',
  gasp: 'Gasp',
  doubt: 'Doubt it',
  groan: 'Groan',
  bravo: 'Bravo',
};

export const audienceText = {
  closed: 'That vote has closed.',
  watchersOnly: 'That vote is for those who are watching.',
  noSuchChoice: 'That is not one of the choices.',

  react: 'React on the big screen',
  pick: 'Pick',
  change: 'Change',
  count: 'Count the votes',
  countSoFar: (picked: number) => `Count the votes (${picked} in)`,
  whomAccused: (architect: string) => `Whom will ${architect} accuse?`,
  right: (own: string) => `You said ${own}, and you were right!`,
  wrong: (own: string) => `You said ${own}. Not this time!`,
  hunchRight: 'Your hunch was right!',
  hunchWrong: 'The Architect fooled you this time.',
  calledIt: (names: string[]) =>
    names.length > 3 ? `${names.length} of the audience called it.` : `${listOf(names)} called it.`,
  nobodyCalledIt: 'Nobody in the audience called it.',
  meanwhile: 'Cheer them on: your reactions show on the big screen.',
};

interface PollText {
  question: string;
  note: string;
  /** While there is nothing to pick from. */
  notYet: string;
  own(label: string): string;
  leaders(labels: string[]): string;
}

const quoted = (headlines: string[]): string => listOf(headlines.map((headline) => `“${headline}”`));

export const pollText: Record<PollKind, PollText> = {
  hunch: {
    question: 'Whom will the Architect accuse?',
    note: 'Play your hunch while the lists are written. No player sees it.',
    notYet: audienceText.meanwhile,
    own: (culprit) => `Your hunch is ${culprit}.`,
    leaders: (culprits) => `The audience suspected ${listOf(culprits)}.`,
  },
  favourite: {
    question: 'Which list is your favourite?',
    note: 'You can change your mind until the players have voted.',
    notYet: 'Listen to the lists, and then pick your favourite.',
    own: (name) => `Your favourite is the list by ${name}.`,
    leaders: (names) =>
      names.length === 1
        ? `The audience’s favourite is the list by ${listOf(names)}.`
        : `The audience is split between ${listOf(names)}.`,
  },
  lead: {
    question: 'Which headline should lead the paper?',
    note: 'The votes are counted once the paper is finished.',
    notYet: 'As headlines appear, pick the one that should lead the paper.',
    own: (headline) => `Your lead is ${quoted([headline])}.`,
    leaders: (headlines) =>
      headlines.length === 1
        ? `The room’s lead is ${quoted(headlines)}.`
        : `The room is split between ${quoted(headlines)}.`,
  },
  call: {
    question: 'Who will win?',
    note: 'Calls close after the first four turns.',
    notYet: audienceText.meanwhile,
    own: (side) => `Your call is ${side}.`,
    leaders: (sides) =>
      sides.length === 1 ? `The audience backs ${listOf(sides)}.` : 'The audience is split.',
  },
};

import type { MatchKind, NextStep } from '../remote';

export const remoteText = {
  notYours: 'The remote is not on this phone.',
  movedOn: 'The party has already moved on.',
  lengthOnly: 'The remote sets only the game and its length.',

  title: 'Remote',
  lend: (name: string) => `Give the remote to ${name}`,
  takeBack: (name: string) => `Take the remote back from ${name}`,
  lendShort: 'Give the remote',
  takeBackShort: 'Take the remote back',
  explained: 'The phone with the remote can choose a game, start, pause and move on. It sees no secrets.',
  holder: (name: string) => `${name} has the remote.`,
  given: 'You have the remote.',
  taken: 'The host has taken the remote back.',

  size: 'Size of the square',
  rounds: 'Rounds',
  timer: 'Time to write',
  noTimer: 'No timer',
  match: 'Match',
  matches: { single: 'One game', bestOf: 'Best of 3', winnerStays: 'Winner stays' } satisfies Record<
    MatchKind,
    string
  >,
  botsJoin: (count: number) =>
    count === 1 ? 'A bot will take the spare seat.' : `${count} bots will take the spare seats.`,
  start: 'Start',
  startQuestion: (game: string) => `Start ${game}?`,
  startWarning: 'Every phone goes to the table.',
  steps: {
    restOfList: 'Skip this reading',
    nextList: 'Move on',
    nextRound: 'Finish the round',
    reveal: 'Turn the card',
  } satisfies Record<NextStep['kind'], string>,
  playersTurn: 'Waiting for the players',
  skip: 'Skip ahead',
  lobby: 'Back to the lobby',
};

import { listOf } from './words';

export const tableText = {
  home: 'Home',
  leave: 'Save and go home',
  cannotOpen: 'This table cannot be opened',
  undo: 'Take back a move',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  hostResumes: 'The host has paused the table.',
  log: 'Moves so far',
  emptyLog: 'Nothing has happened yet.',
  mute: 'Mute',
  unmute: 'Turn sound on',
  skip: 'Skip',
  practice: 'Practice',
  tutorial: 'Tutorial',
  toMove: 'to move',
  activity: { thinking: 'Model thinking…', loading: 'Model loading…' },
  source: { model: 'From the model', repaired: 'From the model, repaired', builtin: 'From the built-in bot' },

  passTheScreen: (names: string[]) =>
    names.length > 2 ? 'Take the screen one at a time' : `Pass the screen to ${listOf(names, 'disjunction')}`,
  lookAway: 'What comes next is secret. Everyone else, look away.',
  iAm: (name: string) => `I’m ${name}`,
  hide: 'Hide my secrets',

  playAgain: 'Play again',
  playForReal: 'Play a real game',
  nextGame: 'Next game',
  replay: 'Replay',
  hostChooses: 'The host picks what comes next.',
  bestOf: (games: number) => `Best of ${games}`,
  matchWon: (names: string[]) => `Match to ${listOf(names)}`,
  upNext: (name: string) => `Winner stays on. Up next: ${name}`,
  streak: (names: string[], games: number) => `${games} in a row for ${listOf(names)}`,
};

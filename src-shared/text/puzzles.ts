import type { PuzzleResult } from '../contract/puzzles';
import type { Clue, Goal, Theme } from '../games/generals/puzzles';
import { cardName } from './generals-cards';
import { TACTIC_TEXT } from './generals-tactics';

export const THEME_TEXT: Record<Theme, { name: string; blurb: string }> = {
  'win-now': { name: 'Win now', blurb: 'Lead three suits with this turn.' },
  'win-in-two': {
    name: 'Win in two',
    blurb: 'Play a turn now that leaves you a sure win on the next, whatever they reply.',
  },
  survive: { name: 'Survive', blurb: 'Find the only turn that leaves them no win.' },
  own: { name: 'Your own games', blurb: 'The wins and defences that you missed.' },
  ...TACTIC_TEXT,
};

export const PUZZLE_REFUSALS = {
  noSuchPuzzle: 'There is no such puzzle.',
  noneOfTheme: 'No puzzle has that goal and that theme.',
  over: 'That puzzle was solved a turn earlier.',
  closing: 'Spare Seat is closing.',
};

const SUITS_LED = ['no suit', 'only one suit', 'only two suits'];

/** What is said of each turn of a line. */
export const PUZZLE_NOTES = {
  handsOver: 'That gives them a third suit, and the game.',
  fallsShort: (led: number) => `That leaves you leading ${SUITS_LED[led]}, and a win needs three.`,
  hasAnswer: 'They have an answer to that.',
  theyWin: 'They lead three suits, and win.',
  escapes: 'Now none of your turns wins.',
  escapesAnyDraw: 'Now none of your turns wins, whichever two cards were drawn.',
  escapesByDraw: 'With that draw, none of your turns wins.',
  forces: 'Now no reply can save them.',
  toughest: 'That is their toughest reply.',
  noReply: 'Every turn that they have gives you a third suit, so you win.',
  survives: 'They have no winning turn, whichever card they may be holding.',
  youWin: 'You lead three suits, and win.',
};

const FOUND: Record<Goal, string> = {
  'win-now': 'You found the win.',
  'win-in-two': 'You forced the win.',
  survive: 'You found the only defence.',
};

export const PUZZLE = {
  panel: 'The puzzle',
  theirSecret: 'They still hold their Paratrooper. It could be any card that has not been seen.',
  onward: 'That’s the turn',
  finish: 'Now finish it',
  replying: 'They are looking for a way out.',
  wrong: 'That’s not it',
  wrongNote: 'The board shows why.',
  solved: 'Solved',
  found: (goal: Goal) => FOUND[goal],
  shown: 'The solution',
  shownNote: 'Step through it on the board.',
  hint: 'Hint',
  clue({ card, use }: Clue): string {
    if (card === 'paratrooper') return 'Think about your Paratrooper.';
    return use === 'take' ? `Take the ${cardName(card)}.` : `Give them the ${cardName(card)}.`;
  },
  tryAgain: 'Try again',
  reveal: 'See the solution',
  replay: 'Play it through',
  themes: 'Themes',
  facts: (rating: number | null, solutions: number) =>
    [
      ...(rating === null ? [] : [`This puzzle is rated ${rating}.`]),
      solutions === 1 ? 'No other turn solves it.' : `${solutions} different turns solve it.`,
    ].join(' '),
  source: (opponent: string, when: string, turn: number) =>
    `This is turn ${turn} of your game against ${opponent} on ${when}.`,
  inTheGame: 'What you played then',
  openGame: 'Open that game',
  another: 'Another puzzle',
};

const RESULTS: Record<PuzzleResult, string> = {
  solved: 'Solved',
  hinted: 'Solved with a hint',
  missed: 'Missed',
};
const signed = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);

export const PUZZLES = {
  title: 'Puzzles',
  rating: 'Puzzle rating',
  ratingValue: (rating: number, provisional: boolean) => `${rating}${provisional ? '?' : ''}`,
  provisional: 'Your rating settles after a few more puzzles.',
  change: signed,
  recent: 'Your latest puzzles',
  result: (result: PuzzleResult, change: number | null) =>
    change === null ? `${RESULTS[result]}, unrated` : `${RESULTS[result]}, ${signed(change)}`,
  run: (count: number) => `${count} in a row`,
  hintNote: 'With a hint, solving this one gains no rating. A miss still counts.',
  unrated: 'Solving this one leaves your rating as it is.',
  next: 'Next puzzle',
  chooseTheme: 'Choose a theme',
  mix: {
    name: 'A bit of everything',
    blurb: 'Puzzles at your level, and now and then one from your own games.',
  },
  goals: 'By goal',
  tactics: 'By tactic',
  solvedOf: (solved: number, count: number) => `${solved} of ${count} solved`,
  searching: 'Looking through your games…',
  nothingWaits: 'Nothing to put right',
  nothingWaitsNote:
    'When you miss a sure win or the only defence in a game for two, the position comes back here.',
  tally: (solved: number, tried: number) => `You have solved ${solved} of the ${tried} that you tried.`,
  untried: 'You have not tried a puzzle yet.',
  ownWaiting: (count: number) =>
    count === 1
      ? 'One position from your own games is waiting.'
      : `${count} positions from your own games are waiting.`,
  open: 'Solve puzzles',
};

import { listOf } from './words';

const games = (count: number): string => `${count} ${count === 1 ? 'game' : 'games'}`;

export const historyText = {
  title: 'History',
  show: 'Show',
  sections: { games: 'Games', scrapbook: 'Scrapbook', record: 'Record' },
  whichGame: 'Which game',
  allGames: 'All games',
  open: 'Open a game file…',
  tooLarge: (file: string) => `${file} is far too large to be a Spare Seat game.`,
  more: 'Show more',
  empty: {
    games: 'Finished games are kept here, to replay move by move.',
    scrapbook: 'Front pages and the best-loved chains are pasted in here.',
    record: 'Finish a game against a bot to start a record. Practice games do not count.',
  },
  wonBy: (names: string[]) => `Won by ${listOf(names)}`,
  noWinner: 'Nobody won',
  together: 'Finished together',
  practice: 'Practice',
  imported: 'From a file',
  review: 'Review',
  replay: 'Replay',
  export: 'Export to a file',
  delete: 'Delete this game',
  score: (won: number, lost: number, played: number) => `${won} won, ${lost} lost in ${games(played)}`,
  played: (count: number) => `${games(count)} together`,
  fileName: (game: string, day: string) => `${game} ${day}.spareseat`,

  seenBy: 'Seen by',
  everyone: 'The audience',
  first: 'First position',
  previous: 'Previous move',
  next: 'Next move',
  last: 'Final position',
  play: 'Play',
  pause: 'Pause',
  position: 'Position',
  stepOf: (step: number, last: number) => `${step} of ${last}`,
};

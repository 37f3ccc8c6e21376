import type { RatedGame, Tally } from '../contract/profiles';

const games = (count: number): string => `${count.toLocaleString('en-GB')} ${count === 1 ? 'game' : 'games'}`;

const ENDINGS: Record<RatedGame['ending'], (bot: string) => string> = {
  won: (bot) => `You beat ${bot}`,
  drawn: (bot) => `You drew with ${bot}`,
  lost: (bot) => `You lost to ${bot}`,
  resigned: (bot) => `You gave up against ${bot}`,
  left: (bot) => `You left a game against ${bot}`,
};

export const recordText = {
  title: (name: string) => `${name}’s record`,
  total: ({ played, won, lost }: Tally) =>
    won + lost === 0 ? `You have played ${games(played)}.` : `You have won ${won} of ${games(played)}.`,
  against: ({ played, won, lost }: Tally) =>
    won + lost === 0 ? `${games(played)} together` : `You won ${won} and lost ${lost}`,

  rating: (count: number) => `Rating after ${games(count)}`,
  peak: (rating: number) => `Your best: ${rating}`,
  howRated: 'How it works',
  graph: (count: number, from: number, to: number) =>
    `Your rating went from ${from} to ${to} in your last ${games(count)}.`,
  latest: 'Latest rated games',
  ending: (ending: RatedGame['ending'], bot: string) => ENDINGS[ending](bot),
  point: (ending: string, rating: number, date: string) => `${ending}: ${rating}. ${date}`,
  opponents: 'Your opponents',
  company: 'Your company',
  noRating: 'Play a bot without hints or undos, and your rating starts here.',

  bestSquares: 'Your best squares',
  square: (size: number, date: string) => `${size}×${size} · ${date}`,
  outOf: 'of 100',
  noSquares: 'Finish a square, and the editor’s best marks are kept here.',
  bestLists: 'Your best lists',
  votesOf: (voters: number) => `of ${voters} votes`,
  noLists: 'Write a list that wins a vote, and it is kept here.',
  looking: 'Looking through your games…',
};

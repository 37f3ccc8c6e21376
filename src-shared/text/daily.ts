import type { DayResult } from '../daily';
import type { GameId } from '../games/types';

const counted = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;

export const dailyText = {
  today: 'Today',
  challenges: 'The day’s challenges',
  names: { generals: 'The puzzle', scorpion: 'The square', theory: 'The case' } satisfies Record<
    GameId,
    string
  >,
  invitations: {
    generals: 'Find the right turn',
    scorpion: 'Outwrite the bots',
    theory: 'Join the dots',
  } satisfies Record<GameId, string>,
  /** A result in a few words. */
  scores: {
    generals: ({ score, gaveUp }) =>
      gaveUp ? 'Saw the answer' : score === 1 ? 'Solved first time' : `Solved in ${score} tries`,
    scorpion: ({ score, par }) => `Scored ${score}, par ${par}`,
    theory: ({ score, par }) => `${score} steps, par ${par}`,
  } satisfies Record<GameId, (result: DayResult) => string>,
  begun: 'Under way',
  done: 'Done',
  help: {
    generals: (count) => `With ${counted(count, 'hint', 'hints')}`,
    scorpion: (count) => `With ${counted(count, 'hint', 'hints')}`,
    theory: (count) => `With ${counted(count, 'nudge', 'nudges')}`,
  } satisfies Record<GameId, (count: number) => string>,
  cheers: {
    generals: { beaten: 'Solved!', matched: 'Solved!', missed: 'That’s the one' },
    scorpion: { beaten: 'You beat the bots!', matched: 'Level with the bots', missed: 'The paper is out' },
    theory: { beaten: 'Cracked, under par!', matched: 'Cracked, on par!', missed: 'Case cracked' },
  } satisfies Record<GameId, object>,
  gaveUp: 'Not this time',
  streak: (days: number) => `${counted(days, 'day', 'days')} in a row`,
  bestStreak: (days: number) => `Your longest run is ${counted(days, 'day', 'days')}.`,
  copy: 'Copy result',
  shareTitle: (game: string, day: string) => `Spare Seat · ${game} · ${day}`,
  another: (name: string) => `Next: ${name.toLowerCase()}`,
  columns: ['Days', 'In a row', 'Longest run'],
  retry: 'Try again',

  calendar: 'Calendar',
  calendarNote: 'Any past day can be played, and counts towards a run as if it had been played on time.',
  earlierMonth: 'Earlier month',
  laterMonth: 'Later month',
  dayIs: (date: string, state: string) => `${date}: ${state}`,
  starred: 'Par or better, unaided',
  toToday: 'Go to today',

  nextOpponent: 'Next opponent',
  rated: (rating: number) => `Generals, rated ${rating}`,
  ratings: (theirs: number, yours: string) => `Rated ${theirs} · You ${yours}`,
  carryOnAgainst: 'Carry on against',
  more: 'More Generals',
  ladder: 'Ladder',
  puzzles: 'Puzzles',
  lessons: 'Lessons',

  noSuchDay: 'A day is written as year, month and date, such as 2027-01-31',
};

export const squareText = {
  title: 'Sixteen cards, eight headlines',
  rules:
    'Everyone gets the same cards for this day, in the same order. Fill a 4×4 square alone, so that every row and column reads as a headline.',
  scoring:
    'The editor scores it out of 100. Par is what the bots made of this very deal. Punctuation counts, even after the last card.',
  start: 'Deal the cards',
  resume: 'Carry on',
  read: 'Read your paper',
  tag: (date: string) => `The square of ${date}`,
  par: (par: number) => `Par ${par}`,
};

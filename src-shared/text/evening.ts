import { POINTS, type EveningGame } from '../evening';
import type { Highlight, HighlightKind } from '../highlights';

const allOf = (who: readonly { name: string }[]): string =>
  new Intl.ListFormat('en-GB').format(who.map(({ name }) => name));
const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;

const TITLES: Record<HighlightKind, string> = {
  link: 'Best link',
  votes: 'Most votes',
  audience: 'The audience’s favourite',
  lead: 'The room’s lead',
  story: 'The inside story',
  teamwork: 'Many hands',
};

export const highlightText = {
  label: 'Highlights',
  title: ({ kind }: Highlight) => TITLES[kind],
  count: ({ count }: Highlight) => (count === null ? '' : counted(count, 'vote')),
  by: ({ by }: Highlight) => allOf(by),
  onPaper: 'Read aloud from paper',
};

export const eveningText = {
  title: 'The evening',
  open: 'The evening',
  save: 'Save the evening',
  saveOnPhone: 'Thank you for playing. Save the evening on your phone before you close its page.',
  heading: 'What an evening',
  dateline: (date: string, games: number) => `${date} · ${counted(games, 'game')}`,
  scores: 'The evening’s score',
  you: 'you',
  wins: (count: number) => counted(count, 'win'),
  points: (count: number) => counted(count, 'point'),
  scoring: `A game played is worth ${counted(POINTS.play, 'point')}, a win ${POINTS.win} more, a highlight ${POINTS.highlight}, and a right call from the audience ${POINTS.call}.`,
  result({ game, players, winners }: EveningGame): string {
    if (game === 'scorpion') return `${allOf(players)} put the paper to bed.`;
    return winners.length > 0 ? `${allOf(winners)} won.` : 'Nobody won.';
  },
  colophon: 'Played on Spare Seat.',
  fileName: (date: string) => `Spare Seat, ${date}.html`,
};

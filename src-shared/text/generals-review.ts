import type { Cause, Verdict } from '../games/generals/advice';
import type { Card } from '../games/generals/cards';
import { percentOf } from '../games/generals/swings';
import { cardList, listOf } from './generals-cards';
import type { SideLabel } from './generals-table';

/** Who made a turn, to the seat that the review follows. A rival is named only where there are several. */
export type Mover = { kind: 'you' | 'rival' } | { kind: 'named'; name: string };

const percent = (chance: number): string => `${percentOf(chance)}%`;

const VERDICTS: Record<Verdict, string> = {
  best: 'Best turn',
  fine: 'Sound',
  mistake: 'Mistake',
  blunder: 'Blunder',
};

function causeName(cause: Cause, mover: Mover): string {
  if (cause === 'draw') return 'The draw';
  const whose = mover.kind === 'named' ? `${mover.name}’s` : mover.kind === 'you' ? 'Your' : 'Their';
  return `${whose} ${cause === 'error' ? 'error' : 'good move'}`;
}

export const REVIEW = {
  title: 'Review',
  ofGame: (names: readonly string[]) => `Generals: ${listOf(names)}`,
  close: 'Close the review',
  seenBy: 'Seen by',
  graph: (side: SideLabel) => (side.you ? 'Your winning chance' : `Winning chance of ${listOf(side.names)}`),
  progress: (done: number, total: number) => `Studying turn ${done + 1} of ${total}…`,
  turn: (turn: number, name: string) => `Turn ${turn} · ${name}`,
  turnNumber: (turn: number) => `Turn ${turn}`,
  point: (turn: number, chance: number) => `Turn ${turn}: ${percent(chance)}`,
  verdicts: VERDICTS,
  cause: causeName,
  drew: (cards: readonly Card[]) => `It brought ${cardList(cards)}.`,
  swing: (from: number, to: number) => `${percent(from)} → ${percent(to)}`,
  shift: (points: number) => `${points < 0 ? '−' : '+'}${Math.abs(points)}`,
  madeOf: (from: number, to: number) => `How ${percent(from)} became ${percent(to)}`,
  percent,
  /** The chance is always the reader's, so a rival's better turn lowers it. */
  better: (chance: number, mover: Mover) =>
    mover.kind === 'you'
      ? `Better (${percent(chance)}):`
      : `Better for ${mover.kind === 'named' ? mover.name : 'them'} (leaves you ${percent(chance)}):`,
  showBetter: 'Show the better line',
  showPlayed: 'Show this turn',
  previous: 'Previous turn',
  next: 'Next turn',
  playOn: 'Play on from here',
  turningPoints: 'Turning points',
  noTurningPoints: 'The game had no swing, and nobody made a clear mistake.',
};

import { DIRECTIONS } from '@shared/games/scorpion/constants';
import type {
  Card,
  EarlierStory,
  Headline,
  PlacedCard,
  Placement,
  Run,
  ScorpionOptions,
  StoryRequest,
} from '@shared/games/scorpion/contract';
import { runsOf, runThrough, textOf } from '@shared/games/scorpion/headlines';
import type { Seat } from '@shared/games/types';
import { maxBy } from '@shared/lists';
import { refuse, type Refused } from '@shared/result';
import { scorpionRefusals } from '@shared/text/scorpion';
import { storyOf, type Archive } from './archive';
import type { Checkpoint } from './checkpoints';
import { stylingIn, type MarkChanges } from './marks';
import { lastOf, pushed, type Stack } from './stack';

/** All that taking a card back rewinds. Cards off the grid are held by id. */
export interface Board {
  turn: number;
  hand: string[];
  /** Top card first. */
  stock: Record<Card['kind'], string[]>;
  grid: PlacedCard[];
  marks: MarkChanges;
}

export type Event =
  | { type: 'placed' | 'moved' | 'renamed'; seat: Seat; card: string; headlines: string[] }
  | { type: 'removed' | 'tookBack'; seat: Seat; card: string }
  | { type: 'punctuated' | 'asked' | 'declined' | 'toldAloud'; seat: Seat; headline: string }
  | { type: 'told'; seat: Seat; headline: string; story: string }
  | { type: 'assisted'; seat: Seat; headline: string; setUp: Pick<PlacedCard, 'id' | 'by'> }
  | { type: 'setAside' | 'finished'; seat: Seat };

export interface State {
  seatCount: number;
  options: ScorpionOptions;
  cards: Record<string, Card>;
  board: Board;
  checkpoints: Stack<Checkpoint>;
  stories: Archive;
  /** Typed stories whose headline has changed, each with the id of the headline that took its place. */
  outgrown: { story: EarlierStory; heir: string | null }[];
  request: Pick<StoryRequest, 'headline' | 'by' | 'author'> | null;
  takenBack: (Placement & { turn: number })[];
  events: Stack<Event>;
}

export const refusal = (code: keyof typeof scorpionRefusals): Refused => refuse(code, scorpionRefusals[code]);

export const moverOf = ({ board, seatCount }: State): Seat => (board.turn - 1) % seatCount;

export const isFinished = ({ board, options }: State): boolean => board.grid.length === options.size ** 2;

export const noted = (state: State, event: Event): State => ({
  ...state,
  events: pushed(state.events, event),
});

export function handOf({ board, cards }: State): Card[] {
  return board.hand.flatMap((id) => cards[id] ?? []);
}

export const latestOf = (cards: readonly PlacedCard[]): PlacedCard => maxBy(cards, (card) => card.order);

export const earlierStories = ({ outgrown }: State, headline: string | null): EarlierStory[] =>
  outgrown.filter(({ heir }) => heir === headline).map(({ story }) => story);

export function headlineOf(state: State, run: Run): Headline {
  const line = { ...run, ...stylingIn(state.board, run) };
  const latest = latestOf(run.cards);
  const story = storyOf(state.stories, run.id);
  const isRecent = latest.order >= (lastOf(state.checkpoints)?.since ?? Infinity);
  return {
    ...line,
    text: textOf(line),
    author: latest.by,
    setUp: run.cards.find(({ id }) => id === latest.finishes) ?? null,
    story,
    earlier: earlierStories(state, run.id),
    challengeable: state.options.sense === 'kept' && !isFinished(state) && isRecent && story === null,
  };
}

export const headlinesOf = (state: State): Headline[] =>
  runsOf(state.board.grid).map((run) => headlineOf(state, run));

export const headlinesThrough = (state: State, card: PlacedCard): Headline[] =>
  DIRECTIONS.flatMap((direction) => runThrough(state.board.grid, card, direction) ?? []).map((run) =>
    headlineOf(state, run),
  );

export function findHeadline(state: State, id: string): Headline | undefined {
  const first = state.board.grid.find((card) => id.startsWith(`${card.id}.`));
  return first && headlinesThrough(state, first).find((headline) => headline.id === id);
}

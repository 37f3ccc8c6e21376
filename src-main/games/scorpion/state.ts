import type {
  Card,
  Headline,
  PlacedCard,
  Placement,
  ScorpionOptions,
  Story,
  StoryRequest,
} from '@shared/games/scorpion/contract';
import { formatHeadline, marksOf, runsOf, wordsOf, type MarksByGap } from '@shared/games/scorpion/headlines';
import type { Seat } from '@shared/games/types';
import { maxBy } from '@shared/lists';
import { refuse, type Refused } from '@shared/result';
import { scorpionRefusals } from '@shared/text/scorpion';

/** All that taking a card back rewinds. Cards off the grid are held by id. */
export interface Board {
  turn: number;
  hand: string[];
  /** Top card first. */
  stock: Record<Card['kind'], string[]>;
  grid: PlacedCard[];
  marks: MarksByGap;
}

export type Event =
  | { type: 'placed' | 'moved' | 'renamed'; seat: Seat; card: string; headlines: string[] }
  | { type: 'removed' | 'tookBack'; seat: Seat; card: string }
  | { type: 'punctuated' | 'asked' | 'declined' | 'toldAloud'; seat: Seat; headline: string }
  | { type: 'told'; seat: Seat; headline: string; story: string }
  | { type: 'setAside' | 'finished'; seat: Seat };

export interface State {
  seatCount: number;
  options: ScorpionOptions;
  cards: Record<string, Card>;
  board: Board;
  /** The board before each card of the latest turn, with that card's `order`. */
  checkpoints: { order: number; board: Board }[];
  /** By headline id. One whose headline has grown is kept, in case the new card is taken back. */
  stories: Record<string, Story>;
  request: Pick<StoryRequest, 'headline' | 'by' | 'author'> | null;
  takenBack: (Placement & { turn: number })[];
  events: Event[];
}

export const refusal = (code: keyof typeof scorpionRefusals): Refused => refuse(code, scorpionRefusals[code]);

export const moverOf = ({ board, seatCount }: State): Seat => (board.turn - 1) % seatCount;

export const isFinished = ({ board, options }: State): boolean => board.grid.length === options.size ** 2;

export const noted = (state: State, event: Event): State => ({ ...state, events: [...state.events, event] });

export function handOf({ board, cards }: State): Card[] {
  return board.hand.flatMap((id) => cards[id] ?? []);
}

export const latestOf = (cards: readonly PlacedCard[]): PlacedCard => maxBy(cards, (card) => card.order);

export function headlinesOf(state: State): Headline[] {
  const challengesBite = state.options.sense === 'kept' && !isFinished(state);
  return runsOf(state.board.grid).map((run) => {
    const marks = marksOf(run, state.board.marks);
    const latest = latestOf(run.cards);
    const story = state.stories[run.id] ?? null;
    const isRecent = state.checkpoints.some(({ order }) => order === latest.order);
    return {
      ...run,
      marks,
      text: formatHeadline(wordsOf(run), marks),
      author: latest.by,
      story,
      challengeable: challengesBite && isRecent && story === null,
    };
  });
}

export const findHeadline = (state: State, id: string): Headline | undefined =>
  headlinesOf(state).find((headline) => headline.id === id);

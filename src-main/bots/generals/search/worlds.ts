import { at, indexAt, range } from '@shared/lists';
import type { Random } from '@shared/random';
import { DECK, type Board, type Luck } from '../engine/board';
import { HIDDEN, RANK_COUNT, type Code } from '../engine/cards';
import type { Knowledge } from '../knowledge';
import { passedOver } from '../reading/paratrooper';

/** Irrational steps, one for each unknown card, spread the samples far more evenly than chance would. */
const STEPS = [Math.sqrt(1.25) + 0.5, ...[2, 3, 7, 11, 13, 19, 23, 29, 31, 41, 43].map(Math.sqrt)];

/** The highest of three cards has a rank about as often as that rank's square. Not everyone keeps it, though. */
const ODD_TASTE_WEIGHT = 6;

/** Even a win can be overlooked. */
const PASSED_OVER_WEIGHT = 0.03;

const keptWeight = (card: Code): number => ((card & 15) + 0.5) ** 2 + ODD_TASTE_WEIGHT;
const lowestOfThreeWeight = (card: Code): number => (RANK_COUNT - (card & 15)) ** 2;

/** How likely each suspect is to be a seat's Paratrooper, up to a factor. */
function oddsFor(seat: number, knowledge: Knowledge): number[] {
  if (knowledge.board.paratrooper(seat) !== HIDDEN) return [];
  const weightOf = seat === knowledge.handicapped ? lowestOfThreeWeight : keptWeight;
  const unlikely = passedOver(seat, knowledge);
  return knowledge.suspects.map((card) => weightOf(card) * (unlikely.has(card) ? PASSED_OVER_WEIGHT : 1));
}

/** A series of guesses at the hidden Paratroopers and the coming draws. Every turn is tried in the same ones. */
export class Worlds implements Luck {
  /** The position with the present guess filled in. */
  readonly board: Board;
  private readonly points: Float64Array;
  /** By seat. */
  private readonly odds: number[][];
  private cursor = 0;
  private firstDraw = 0;

  constructor(
    private readonly knowledge: Knowledge,
    random: Random,
  ) {
    this.board = knowledge.board.clone();
    this.points = Float64Array.from(STEPS, () => random.next());
    this.odds = range(this.board.rules.seatCount).map((seat) => oddsFor(seat, knowledge));
  }

  next(): number {
    return this.points[this.cursor++ % STEPS.length]!;
  }

  advance(): void {
    const { board, knowledge, points } = this;
    for (let index = 0; index < points.length; index++) points[index] = (points[index]! + STEPS[index]!) % 1;
    this.cursor = 0;
    board.copy(knowledge.board);
    for (let seat = 0; seat < board.rules.seatCount; seat++) {
      if (board.paratrooper(seat) !== HIDDEN) continue;
      const card = this.guess(at(this.odds, seat));
      board.setParatrooper(seat, card);
      board.toggle(DECK, card);
    }
    this.firstDraw = this.cursor;
  }

  /** Starts this world's draws again, for the next turn to try. */
  rewind(): void {
    this.cursor = this.firstDraw;
  }

  private guess(odds: readonly number[]): Code {
    const { suspects } = this.knowledge;
    const free = suspects.map((card, index) => (this.board.holds(DECK, card) ? odds[index]! : 0));
    return at(suspects, indexAt(free, this.next()));
  }
}

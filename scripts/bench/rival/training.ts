import { maxBy } from '@shared/lists';
import type { Random } from '@shared/random';
import { CARDS, rankOf } from './cards';
import { Evaluation, isDecided } from './evaluation';
import { chanceOf, Network } from './network';
import {
  emptyPosition,
  isBasic,
  listMoves,
  MOST_MOVES,
  opening,
  outOfPlay,
  play,
  type Position,
} from './position';

const GAMES_A_BATCH = 50;
const LONGEST_GAME = 60;
const EXPLORATION = 0.06;
/** How much of a target comes from later in the game, as in TD(λ). */
const TRACE = 0.6;
const REMEMBERED = 60_000;
const STEPS_A_LESSON = 2;
const FIRST_RATE = 0.012;

interface Lesson {
  position: Position;
  chance: number;
}

/** A Paratrooper is the highest of one to three cards: like a draft, but every rank gets its turn. */
function deal(random: Random): Position {
  const cards = random.shuffled(CARDS);
  const draft = (): number => maxBy(cards.splice(0, 1 + random.below(3)), rankOf);
  const paratroopers = [draft(), draft()];
  return opening([...paratroopers, ...cards]);
}

/** One game in which both sides look one turn ahead, with both Paratroopers known, as in a sampled world. */
function selfPlay(evaluation: Evaluation, random: Random): Lesson[] {
  const moves = new Int32Array(MOST_MOVES);
  const child = emptyPosition();
  const steps: (Lesson & { explored: boolean })[] = [];
  let position = deal(random);
  let deck = new Int32Array(0);
  let top = 0;
  while (steps.length < LONGEST_GAME && !isDecided(evaluation.score(position))) {
    if (top + 2 > deck.length) [deck, top] = [Int32Array.from(random.shuffled(outOfPlay(position))), 0];
    const count = listMoves(position, moves);
    let best = -Infinity;
    let move = 0;
    for (let index = 0; index < count; index++) {
      play(position, moves[index]!, deck, top, child);
      const score = -evaluation.score(child);
      if (score <= best) continue;
      best = score;
      move = moves[index]!;
    }
    const explored = random.next() < EXPLORATION;
    if (explored) move = moves[random.below(count)]!;
    steps.push({ position, chance: chanceOf(best), explored });
    play(position, move, deck, top, child);
    position = child.slice();
    if (isBasic(move)) top += 2;
  }
  for (let index = steps.length - 2; index >= 0; index--) {
    const step = steps[index]!;
    if (!step.explored) step.chance += TRACE * (1 - steps[index + 1]!.chance - step.chance);
  }
  return steps;
}

/** Learns from nothing but its own games. The same seed and number of games give the same network. */
export function train(games: number, random: Random): Network {
  const network = new Network(random);
  const evaluation = new Evaluation(network);
  const memory: Lesson[] = [];
  let written = 0;
  for (let played = 0; played < games; played += GAMES_A_BATCH) {
    const before = written;
    for (let game = played; game < Math.min(games, played + GAMES_A_BATCH); game++)
      for (const lesson of selfPlay(evaluation, random)) memory[written++ % REMEMBERED] = lesson;
    const rate = FIRST_RATE * (1 - played / games);
    for (let step = 0; step < STEPS_A_LESSON * (written - before); step++) {
      const { position, chance } = random.pick(memory);
      network.learn(position, chance, rate);
    }
    evaluation.forget();
  }
  return network;
}

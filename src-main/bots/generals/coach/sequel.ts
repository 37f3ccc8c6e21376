// Plays a turn's likely sequel out. The draws are supposed, and no Paratrooper but the viewer's comes into it.
import type { Card } from '@shared/games/generals/cards';
import { wordsOf } from '@shared/games/generals/claims';
import type { GeneralsView, Turn } from '@shared/games/generals/contract';
import { viewAfter, withRecruit, type LineStep } from '@shared/games/generals/line';
import { RECRUIT_COUNT } from '@shared/games/generals/sides';
import { at, maxBy, range } from '@shared/lists';
import { createRandom, type Random } from '@shared/random';
import { codeOf, NOBODY } from '../engine/cards';
import { giveOf, MoveList, takeOf } from '../engine/moves';
import { turnOf } from '../knowledge';
import { networkFor } from '../net/weights';
import { claimsOf } from '../tactics';
import { winsOpen } from './outlook';
import { pointsOf, sketchOf } from './points';
import { cardsToCome, moversParatrooper, seatOf, viewersKnowledge } from './viewer';

const SAMPLES = 15;
/** A line that leans less on its guesses teaches more, so a supposed card must be this much better to be played. */
const GUESS_COST = 0.02;
/** Among replies that all lose, the one that leaves the fewest wins is the most stubborn. */
const WIN_LEFT_COST = 1e-4;

const sensible = new MoveList('sensible');

function likelyTurn(view: GeneralsView, supposed: readonly Card[]): Turn {
  const { board } = viewersKnowledge(view);
  const network = networkFor(board.rules);
  const guesses = supposed.map(codeOf);
  const after = board.clone();
  const best = maxBy(sensible.fill(board).toArray(), (move) => {
    network.evaluate(after.copy(board).play(move), seatOf(view));
    const chance = at(network.chances, board.side);
    const guessing =
      GUESS_COST * guesses.filter((card) => card === takeOf(move) || card === giveOf(move)).length;
    if (after.winner !== NOBODY) return (after.winner === board.side ? 2 : -1) - guessing;
    const winsLeft = chance > 0 ? 0 : winsOpen(after);
    return chance - guessing * chance - WIN_LEFT_COST * winsLeft;
  });
  return turnOf(board, best);
}

function supposedDraw(view: GeneralsView, random: Random): Card[] {
  const drawn: Card[] = [];
  let { position } = view;
  while (view.winner === null && position.recruits.length < RECRUIT_COUNT) {
    const card = random.pick(cardsToCome(view, position));
    drawn.push(card);
    position = withRecruit(position, card);
  }
  return drawn;
}

/** Until the mover's side has moved again. `views` holds the position before each step. */
function sample(start: GeneralsView, first: Turn, random: Random) {
  const { sideCount } = start.position.rules;
  const [steps, views]: [LineStep[], GeneralsView[]] = [[], []];
  let view: GeneralsView = { ...start, earlier: [] };
  while (steps.length <= sideCount && view.winner === null) {
    const turn =
      steps.length === 0
        ? first
        : likelyTurn(
            view,
            steps.flatMap(({ supposed }) => supposed),
          );
    const paratrooper = [turn.take, turn.give].includes('paratrooper') ? moversParatrooper(view) : null;
    const bare = { turn, paratrooper, drawn: [], supposed: [] };
    const drawn = steps.length < sideCount ? supposedDraw(viewAfter(view, bare), random) : [];
    const step = { ...bare, drawn, supposed: drawn };
    steps.push(step);
    views.push(view);
    view = viewAfter(view, step);
  }
  const { board } = viewersKnowledge(view);
  board.winner = view.winner ?? NOBODY;
  const network = networkFor(board.rules);
  network.evaluate(board, seatOf(view));
  return { steps, views, winner: view.winner, chance: at(network.chances, start.position.mover % sideCount) };
}

/** With middling draws, or with the kindest of those tried where the mover needs luck. */
export function sequelOf(view: GeneralsView, turn: Turn, needsLuck: boolean): LineStep[] {
  const random = createRandom(view.position.turnsPlayed);
  const lines = range(SAMPLES)
    .map(() => sample(view, turn, random))
    .sort((one, other) => other.chance - one.chance);
  const { steps, views, winner } = at(lines, needsLuck ? 0 : Math.floor(SAMPLES / 2));
  return steps.map((step, index) => {
    const before = at(views, index);
    const claims = claimsOf(before.position, moversParatrooper(before), step.turn);
    // A threat that comes too late is not worth a mention.
    const isLate =
      winner !== null &&
      index === steps.length - 2 &&
      before.position.mover % before.position.rules.sideCount !== winner;
    const told = isLate ? claims.filter((claim) => 'card' in claim) : claims;
    return { ...step, note: wordsOf(pointsOf(sketchOf(told), before)) };
  });
}

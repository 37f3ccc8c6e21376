// Answers a solver: whether their turns solve a puzzle, with the line that shows it.
import type { Card } from '@shared/games/generals/cards';
import { checkTurn } from '@shared/games/generals/check-turn';
import type { Turn } from '@shared/games/generals/contract';
import { frontsLed } from '@shared/games/generals/fronts';
import { viewAfter, viewOfPosition, type LineStep } from '@shared/games/generals/line';
import type { Clue, Debrief, Goal, Setting, Verdict } from '@shared/games/generals/puzzles';
import { RECRUIT_COUNT } from '@shared/games/generals/sides';
import { applyTurn } from '@shared/games/generals/turns';
import { at, maxBy } from '@shared/lists';
import { accept, refuse, type Result } from '@shared/result';
import { PUZZLE_NOTES as notes, PUZZLE_REFUSALS } from '@shared/text/puzzles';
import { cardOf, NOBODY, NONE } from '../engine/cards';
import type { Move } from '../engine/moves';
import { turnOf } from '../knowledge';
import { meets, type Known } from './prove';
import { turnsOf, type Reply } from './replies';
import { refute, toughestDefence } from './resist';
import { knownIn, moveFor, solvingTurns, themesOf } from './setting';

interface Task extends Setting {
  goal: Goal;
  /** Set for a shipped puzzle. */
  rating?: number;
}

export interface Attempt {
  puzzle: Task;
  turns: Turn[];
}

/** Where the solver stands after the right turns so far. `task` is null once nothing is left to find. */
interface Progress {
  line: LineStep[];
  task: Task | null;
}

const drops = ({ take, give }: Turn): boolean => take === 'paratrooper' || give === 'paratrooper';

function stepOf(turn: Turn, paratrooper: Card | null, note: string, rest: Partial<LineStep> = {}): LineStep {
  return { turn, paratrooper: drops(turn) ? paratrooper : null, drawn: [], supposed: [], note, ...rest };
}

function replyStep({ board }: Known, move: Move, reply: Reply, note: string): LineStep {
  const after = board.clone().play(move);
  after.setParatrooper(after.mover, reply.paratrooper);
  return stepOf(
    turnOf(after, reply.move),
    reply.paratrooper === NONE ? null : cardOf(reply.paratrooper),
    note,
  );
}

function refutationOf(task: Task, turn: Turn, known: Known, move: Move): LineStep[] {
  const { position, paratrooper, goal } = task;
  const { winner, fronts } = applyTurn(position, paratrooper, turn);
  if (winner !== null) return [stepOf(turn, paratrooper, notes.handsOver)];
  const fault = goal === 'win-now' ? notes.fallsShort(frontsLed(fronts, position.mover)) : notes.hasAnswer;
  const refutation = refute(known, goal, move);
  if (!refutation) return [stepOf(turn, paratrooper, fault)];

  const { reply, wins, draw } = refutation;
  const drawn = draw?.map(cardOf) ?? [];
  const escape = draw
    ? notes.escapesByDraw
    : reply.paratrooper === NONE && !drops(turn)
      ? notes.escapesAnyDraw
      : notes.escapes;
  const answer = replyStep(known, move, reply, wins ? notes.theyWin : escape);
  return [
    stepOf(turn, paratrooper, fault, { drawn, supposed: drawn }),
    { ...answer, supposed: answer.paratrooper ? [answer.paratrooper] : [] },
  ];
}

function afterRightTurn(task: Task, turn: Turn, known: Known, move: Move): Progress {
  const { position, paratrooper, goal, seen } = task;
  if (goal !== 'win-in-two')
    return {
      line: [stepOf(turn, paratrooper, goal === 'survive' ? notes.survives : notes.youWin)],
      task: null,
    };

  const { reply, deck } = toughestDefence(known, move);
  const isOver = reply.board.winner !== NOBODY;
  const drawnAfter = (step: LineStep): LineStep =>
    drops(step.turn) ? step : { ...step, drawn: deck.splice(0, RECRUIT_COUNT).map(cardOf) };
  const answer = replyStep(known, move, reply, isOver ? notes.noReply : notes.toughest);
  const line = [drawnAfter(stepOf(turn, paratrooper, notes.forces)), isOver ? answer : drawnAfter(answer)];
  const view = line.reduce(viewAfter, { ...viewOfPosition(position, paratrooper), seen });
  const next: Task = {
    goal: 'win-now',
    position: view.position,
    paratrooper: view.paratrooper,
    seen: view.seen,
  };
  return { line, task: isOver ? null : next };
}

function follow({ puzzle, turns }: Attempt): Result<Progress & { isWrong?: true }> {
  let progress: Progress = { line: [], task: puzzle };
  for (const turn of turns) {
    const { line, task } = progress;
    if (!task) return refuse('puzzle-over', PUZZLE_REFUSALS.over);
    const legal = checkTurn(task.position, task.paratrooper, turn);
    if (!legal.ok) return legal;
    const known = knownIn(task);
    const move = moveFor(known, turn);
    if (move === undefined) throw new Error('The prover does not know a legal turn');
    if (!meets(known, task.goal, move))
      return accept({ line: [...line, ...refutationOf(task, turn, known, move)], task, isWrong: true });
    const next = afterRightTurn(task, turn, known, move);
    progress = { line: [...line, ...next.line], task: next.task };
  }
  return accept(progress);
}

function debriefOf(puzzle: Task): Debrief {
  const solutions = solvingTurns(puzzle, puzzle.goal);
  return {
    themes: themesOf(puzzle, solutions),
    rating: puzzle.rating ?? null,
    solutionCount: solutions.length,
  };
}

export function judge(attempt: Attempt): Result<Verdict> {
  const followed = follow(attempt);
  if (!followed.ok) return followed;
  const { line, task, isWrong } = followed.value;
  if (task) return accept({ result: isWrong ? 'wrong' : 'onward', line });
  return accept({ result: 'solved', line, debrief: debriefOf(attempt.puzzle) });
}

/** Names the part of a solution that most solutions share, or else the part that fewest turns have. */
export function clueFor(attempt: Attempt): Result<Clue> {
  const followed = follow(attempt);
  if (!followed.ok) return followed;
  const { task } = followed.value;
  if (!task) return refuse('puzzle-over', PUZZLE_REFUSALS.over);
  const solutions = solvingTurns(task, task.goal);
  const { board } = knownIn(task);
  const turns = turnsOf(board).map((move) => turnOf(board, move));
  const clues = solutions.flatMap((turn) =>
    (['take', 'give'] as const).flatMap((use) => (turn[use] ? [{ card: turn[use], use }] : [])),
  );
  const count = (among: Turn[], { card, use }: Clue): number =>
    among.filter((turn) => turn[use] === card).length;
  return accept(maxBy(clues, (clue) => count(solutions, clue) - count(turns, clue) / turns.length));
}

/** A whole solution, which goes on from the solver's own first turn if that was right. */
export function solve(attempt: Attempt): Result<{ line: LineStep[]; debrief: Debrief }> {
  const followed = follow(attempt);
  if (!followed.ok) return followed;
  const { line, task, isWrong } = followed.value;
  if (!task) return accept({ line, debrief: debriefOf(attempt.puzzle) });
  const turns = isWrong
    ? attempt.turns.slice(0, -1)
    : [...attempt.turns, at(solvingTurns(task, task.goal), 0)];
  return solve({ ...attempt, turns });
}

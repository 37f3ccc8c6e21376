import { onScopeDispose, shallowRef, type Ref } from 'vue';
import type { GeneralsView, Turn } from '@shared/games/generals/contract';
import { viewAfter, viewOfPosition, type LineStep } from '@shared/games/generals/line';
import type { Clue, Debrief, Puzzle, Verdict } from '@shared/games/generals/puzzles';
import { attempt } from '../bridge';
import { motionMs } from '../kit/motion';
import { playSound } from '../kit/sound';

export type Stage = 'solving' | 'replying' | 'wrong' | 'solved' | 'shown';
export type Happening = 'wrong' | 'hint' | 'solved' | 'revealed';

/** The solver's own turn is on show for this long before the reply. */
const REPLY_MS = 1100;

/** One puzzle as it is played. Only the host knows the answer; `turns` holds the right turns so far. */
export function useAttempt(puzzle: Puzzle, turns: Ref<Turn[]>, tell: (happening: Happening) => void) {
  const { id } = puzzle;
  const start: GeneralsView = { ...viewOfPosition(puzzle.position, puzzle.paratrooper), seen: puzzle.seen };
  const stage = shallowRef<Stage>('solving');
  const view = shallowRef<GeneralsView>(turns.value.length > 0 ? { ...start, ask: null } : start);
  /** The steps that stand, and once it is over the whole solution. */
  const steps = shallowRef<LineStep[]>([]);
  /** What the board plays out from `view`, and how much of it at once. */
  const line = shallowRef<{ steps: LineStep[]; played: number } | null>(null);
  const clue = shallowRef<Clue | null>(null);
  const debrief = shallowRef<Debrief | null>(null);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isBusy = false;
  let isGone = false;

  onScopeDispose(() => {
    isGone = true;
    clearTimeout(timer);
  });

  function afterBeat(then: () => void): void {
    timer = setTimeout(then, motionMs(REPLY_MS));
  }

  /** Puts the board where the standing steps leave it, ready for a turn unless the puzzle is over. */
  function rest(): void {
    clearTimeout(timer);
    const now = steps.value.reduce(viewAfter, start);
    line.value = null;
    if (debrief.value) view.value = now;
    else
      [stage.value, view.value] = [
        'solving',
        { ...now, ask: viewOfPosition(now.position, now.paratrooper).ask },
      ];
  }

  function stand(verdict: Verdict): void {
    steps.value = verdict.line;
    clue.value = null;
    if (verdict.result === 'solved') [stage.value, debrief.value] = ['solved', verdict.debrief];
    rest();
  }

  function refute(refutation: LineStep[]): void {
    stage.value = 'wrong';
    line.value = { steps: refutation, played: 1 };
    if (refutation.length > 1)
      afterBeat(() => (line.value = { steps: [...refutation], played: refutation.length }));
    playSound('refuse');
    tell('wrong');
  }

  /** One question at a time. Undefined where it was refused, or the puzzle has left the screen. */
  async function asking<T>(question: () => Promise<T | undefined>): Promise<T | undefined> {
    if (isBusy) return undefined;
    isBusy = true;
    const reply = await question();
    isBusy = false;
    return isGone ? undefined : reply;
  }

  async function play(turn: Turn): Promise<void> {
    const tried = [...turns.value, turn];
    const verdict = await asking(() => attempt('puzzles.try', { id, turns: tried }));
    if (!verdict) return rest();
    const added = verdict.line.slice(steps.value.length);
    if (verdict.result === 'wrong') return refute(added);

    turns.value = tried;
    if (verdict.result === 'solved') tell('solved');
    const conclude = (): void => {
      stand(verdict);
      playSound(verdict.result === 'solved' ? 'win' : 'turn');
    };
    if (added.length === 1) return conclude();
    [stage.value, view.value] = ['replying', added.slice(0, 1).reduce(viewAfter, view.value)];
    afterBeat(conclude);
  }

  function replay(played = 0): void {
    clearTimeout(timer);
    [view.value, line.value] = [
      { ...start, ask: null },
      { steps: [...steps.value], played },
    ];
  }

  async function reveal(): Promise<void> {
    const solution = await asking(() => attempt('puzzles.reveal', { id, turns: turns.value }));
    if (!solution) return;
    const known = steps.value.length;
    [stage.value, steps.value, debrief.value, clue.value] = ['shown', solution.line, solution.debrief, null];
    replay(known + 1);
    tell('revealed');
  }

  async function hint(): Promise<void> {
    const given = await asking(() => attempt('puzzles.hint', { id, turns: turns.value }));
    if (!given) return;
    clue.value = given;
    tell('hint');
  }

  async function resume(): Promise<void> {
    const verdict = await asking(() => attempt('puzzles.try', { id, turns: turns.value }));
    if (isGone) return;
    if (verdict && verdict.result !== 'wrong') return stand(verdict);
    turns.value = [];
    rest();
  }
  if (turns.value.length > 0) void resume();

  return { stage, view, steps, line, clue, debrief, play, rest, replay, reveal, hint };
}

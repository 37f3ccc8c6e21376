import { onScopeDispose, watch, type Ref } from 'vue';
import type { TableSnapshot } from '@shared/contract/snapshot';
import { refuse } from '@shared/result';
import { ratingText } from '@shared/text/rating';
import { tableText } from '@shared/text/table';
import { ask, attempt } from '../bridge';
import { openTable } from '../games/launch';
import { gameUi } from '../games/registry';
import { holdInput } from '../kit/input-guard';
import { nextPaint } from '../kit/next-paint';
import { playSound } from '../kit/sound';
import { toast, withdraw } from '../kit/toasts';
import type { TableContext } from './context';
import type { DraftSender } from './draft-sender';
import { agreesToCost, costQuestion } from './help-cost';
import { isTooLate, lateText, type TypedText } from './late-text';
import type { LiveView } from './live-view';
import { readingContext } from './reading-context';
import type { UnsentMove } from './unsent-move';

export function liveContext(
  snapshot: Readonly<Ref<TableSnapshot>>,
  isHost: boolean,
  live: LiveView,
  drafts: DraftSender,
  unsent: UnsentMove,
): TableContext {
  const { id, game } = snapshot.value;
  const { sharedScreen, localSeats, veiled, askCurtain, turnTo, standUp } = live;
  const reading = readingContext(snapshot);
  let answered: string | null = null;
  let undoneFrom: number | null = null;
  let refusal: string | undefined;
  let takeBackHalfMove = (): boolean => false;

  function answering(): { id: string; seat: number; promptId: number } | null {
    const { viewer, prompt } = snapshot.value;
    return viewer === null || !prompt ? null : { id, seat: viewer, promptId: prompt.id };
  }

  function typedIn(work: unknown, seat: number): TypedText | null {
    const text = gameUi(game).typedIn?.(work)?.trim();
    return text ? { author: reading.nameOf(seat), text } : null;
  }

  // A refusal may name a secret, so it lasts no longer than the question and the sitting that it belongs to.
  const occasion = (): string => JSON.stringify([answering(), veiled.value]);
  const dropRefusal = (): void => withdraw(refusal);
  watch(occasion, dropRefusal);
  onScopeDispose(dropRefusal);

  const isAtStake = (): boolean =>
    !!snapshot.value.rated && !snapshot.value.practice && !snapshot.value.outcome;
  const dropCostQuestion = (): void => costQuestion.value?.answer(false);
  watch(() => snapshot.value.outcome !== null, dropCostQuestion);
  onScopeDispose(dropCostQuestion);

  // A clock or another player has taken away the question that this screen was answering.
  watch(snapshot, (now, { viewer, prompt, step }) => {
    if (viewer === null || !prompt?.due || step === undoneFrom || now.step === step) return;
    const isGone = now.viewer === viewer ? now.prompt?.id !== prompt.id : !now.seats[viewer]?.prompt;
    if (isGone && answered !== JSON.stringify({ id, seat: viewer, promptId: prompt.id })) holdInput();
  });

  return {
    ...reading,
    sharedScreen,
    localSeats,
    veiled,
    replaying: false,
    isHost,
    askCurtain,
    turnTo,
    standUp,

    async act(action, { alreadyShown, onRefusal } = {}) {
      const prompt = answering();
      // The host would refuse the second half of a double click; there is no need to tell the player so.
      if (!prompt || answered === JSON.stringify(prompt)) return false;
      answered = JSON.stringify(prompt);
      const [askedOn, typed] = [occasion(), typedIn(action, prompt.seat)];
      drafts.flush();
      // The host answers within the frame, and redrawing the table would hold up the sight of the move itself.
      if (alreadyShown) await nextPaint();
      const result = await unsent.follow(ask('table.act', { ...prompt, action, repeatable: true }));
      if (result.ok) {
        drafts.forget(prompt.promptId);
        return true;
      }
      answered = null;
      playSound('refuse');
      dropRefusal();
      if (isTooLate(result.error.code)) {
        if (typed) lateText.value = typed;
        else toast(tableText.moveTooLate, 'problem');
      } else if (askedOn === occasion()) {
        if (onRefusal) onRefusal(result.error);
        else toast((refusal = result.error.message), 'problem');
      }
      return false;
    },
    saveDraft(draft) {
      const prompt = answering();
      dropRefusal();
      if (prompt) drafts.send({ params: { ...prompt, draft }, typed: typedIn(draft, prompt.seat) });
    },
    async advise(question, position) {
      if (question.topic === 'hint' && isAtStake() && !(await agreesToCost('hint')))
        return refuse('declined', ratingText.declined);
      drafts.flush();
      return reading.advise(question, position);
    },
    undoesFirst: (takeBack) => void (takeBackHalfMove = takeBack),
    async undo() {
      if (!snapshot.value.paused && takeBackHalfMove()) return;
      if (!isHost || !snapshot.value.canUndo) return;
      const cost = isAtStake() ? 'undo' : snapshot.value.undoMakesPractice && 'deepUndo';
      if (cost && !(await agreesToCost(cost))) return;
      undoneFrom = snapshot.value.step;
      const copy = await attempt('table.undo', { id, step: undoneFrom });
      if (!copy) return;
      await openTable(copy);
      toast(tableText.practiceCopy);
    },
  };
}

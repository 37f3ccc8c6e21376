import { toast } from '@renderer/kit/toasts';
import { proofText } from '@shared/text/scorpion-table';
import type { Play } from '../play';

/** Holds up the editor's move for the player to accept or ignore. */
export function useHint({ table, view, placing, position, pinned, hovered, hint, choose }: Play) {
  let asking = false;

  async function ask(): Promise<void> {
    if (asking || !placing.value) return;
    const askedAt = position.value;
    asking = true;
    const answer = await table.advise({ topic: 'hint' });
    asking = false;
    if (position.value !== askedAt) return;

    const advice = answer.ok && answer.value.topic === 'hint' ? answer.value.hint : null;
    const card = view.value.hand.find(({ kind }) => kind === advice?.card);
    if (!advice || !card) return toast(answer.ok ? proofText.noHint : answer.error.message);
    choose(card.id, advice.answer ?? 0);
    pinned.value = { row: advice.row, column: advice.column };
    hovered.value = null;
    hint.value = advice;
  }

  return ask;
}

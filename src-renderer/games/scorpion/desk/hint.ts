import { playSound } from '@renderer/kit/sound';
import { toast } from '@renderer/kit/toasts';
import { proofText } from '@shared/text/scorpion-table';
import type { Play } from '../play';

/** Holds up the editor's move for the player to accept or ignore. */
export function useHint({ table, view, placing, position, hovered, drafts }: Play) {
  let asking = false;

  async function ask(): Promise<void> {
    if (asking || !placing.value) return;
    const askedAt = position.value;
    asking = true;
    const answer = await table.advise({ topic: 'hint' });
    asking = false;
    if (position.value !== askedAt || !placing.value) return;

    const advice = answer.ok && answer.value.topic === 'hint' ? answer.value.hint : null;
    const card = view.value.hand.find(({ kind }) => kind === advice?.card);
    if (!advice || !card) return toast(answer.ok ? proofText.noHint : answer.error.message);
    const place = { row: advice.row, column: advice.column };
    drafts.move.value = { card: card.id, answer: advice.answer ?? 0, place, hint: advice };
    hovered.value = null;
    playSound('pick');
  }

  return ask;
}

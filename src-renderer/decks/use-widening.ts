import { computed, onScopeDispose, reactive, shallowRef } from 'vue';
import { notedCells } from '@shared/card-notes';
import type { OwnCard } from '@shared/contract/decks';
import { CAUTIOUS } from '@shared/model-jobs';
import { noteText as text } from '@shared/text/card-notes';
import { attempt } from '../bridge';
import { kept } from '../kit/kept';
import { toast } from '../kit/toasts';
import { useOllama } from '../models/use-ollama';
import { withCell } from './card-notes';

export interface CellPlace {
  id: string;
  place: number;
}

/** Has a model widen notes into links, one after another. An answer is dropped if its note was reworded meanwhile. */
export function useWidening(cards: () => OwnCard[], put: (card: OwnCard) => void) {
  const ollama = useOllama();
  const chosen = kept('note-model', '');
  const trustIn = (name: string): number => (ollama.cardOf(name)?.trust ?? CAUTIOUS).chains;
  /** Those that may be given the job, the most trusted first. */
  const models = computed(() =>
    ollama.names.filter((name) => trustIn(name) > 0).sort((a, b) => trustIn(b) - trustIn(a)),
  );
  const model = computed(() =>
    models.value.includes(chosen.value) ? chosen.value : (models.value[0] ?? ''),
  );
  const choose = (name: string): void => void (chosen.value = name);
  const run = shallowRef<{ done: number; total: number; cell: CellPlace } | null>(null);
  const stop = (): void => void (run.value = null);
  onScopeDispose(stop);

  function find({ id, place }: CellPlace) {
    const card = cards().findLast((each) => each.id === id);
    const cell = card && notedCells(card)[place];
    return cell && { card, cell };
  }

  async function widen(places: CellPlace[]): Promise<void> {
    let added = 0;
    for (const [done, place] of places.entries()) {
      const asked = find(place)?.cell;
      if (!asked?.note) continue;
      const step = (run.value = { done, total: places.length, cell: place });
      const links = await attempt('decks.widenNote', { ...asked, model: model.value });
      if (run.value !== step) return;
      if (!links) return stop();
      const now = find(place);
      if (now?.cell.note !== asked.note) continue;
      const fresh = links.filter((link) => !asked.links?.includes(link));
      added += fresh.length;
      put(withCell(now.card, place.place, { links: [...(now.cell.links ?? []), ...fresh] }));
    }
    stop();
    if (added === 0) toast(text.noIdeas(model.value));
  }

  return reactive({ models, model, choose, run, widen, stop });
}

export type Widening = ReturnType<typeof useWidening>;

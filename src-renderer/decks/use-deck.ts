import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue';
import type { Deck, DeckReview, OwnCard } from '@shared/contract/decks';
import type { Refusal } from '@shared/result';
import { ask, attempt, online } from '../bridge';
import { stash } from '../bridge/stash';

/** Saving a deck holds up the window's input for as long as it takes, so a large one waits for a pause in the typing. */
const LARGE_DECK = { cards: 1000, pauseMs: 700 };

interface Edit {
  name?: string;
  cards: OwnCard[];
}

const backupOf = (id: string) => stash('localStorage', `deck-edit-${id}`);

export const hasUnsavedTyping = (id: string): boolean => readEdit(backupOf(id).read()) !== null;

function readEdit(stored: string | null): Edit | null {
  try {
    const edit = JSON.parse(stored ?? 'null') as Edit | null;
    return Array.isArray(edit?.cards) ? edit : null;
  } catch {
    return null;
  }
}

/**
 * A deck being edited. Changes are sent as they are typed, one request at a time. Until the host has it on disk
 * it also waits in the browser's storage, so that neither a refusal nor a closed window loses it.
 */
export function useDeck(id: string, stored: Deck, firstReview: DeckReview) {
  const name = ref(stored.name);
  const cards = shallowRef(stored.cards);
  const review = shallowRef(firstReview);
  const sending = ref(false);
  const pause = ref<ReturnType<typeof setTimeout>>();
  const refusal = shallowRef<Refusal | null>(null);

  const backup = backupOf(id);
  const unsavedCards = new Map<string, OwnCard>();
  let unsavedName: string | undefined;

  const unsaved = (): Edit | null =>
    unsavedCards.size > 0 || unsavedName !== undefined
      ? { name: unsavedName, cards: [...unsavedCards.values()] }
      : null;

  function backUp(): void {
    const edit = unsaved();
    backup.write(edit && JSON.stringify(edit));
  }

  async function save(): Promise<void> {
    clearTimeout(pause.value);
    pause.value = undefined;
    if (sending.value) return;
    sending.value = true;
    for (let edit = unsaved(); edit && pause.value === undefined; edit = unsaved()) {
      const result = await ask('decks.edit', { id, name: edit.name, cards: JSON.stringify(edit.cards) });
      refusal.value = result.ok ? null : result.error;
      if (!result.ok) break;
      review.value = result.value;
      if (unsavedName === edit.name) unsavedName = undefined;
      for (const card of edit.cards) if (unsavedCards.get(card.id) === card) unsavedCards.delete(card.id);
      backUp();
    }
    sending.value = false;
  }

  function saveSoon(): void {
    backUp();
    if (cards.value.length < LARGE_DECK.cards) return void save();
    clearTimeout(pause.value);
    pause.value = setTimeout(save, LARGE_DECK.pauseMs);
  }

  function show(changed: OwnCard[]): void {
    const [first] = changed;
    const isTyping = first && changed.length === 1 && first.cells.length > 0;
    const place = isTyping ? cards.value.findLastIndex((card) => card.id === first.id) : -1;
    if (first && place >= 0) return void (cards.value = cards.value.with(place, first));

    const byId = new Map([...cards.value, ...changed].map((card) => [card.id, card]));
    // A card that was only emptied still has its cells, and stays on the screen to be retyped.
    cards.value = [...byId.values()]
      .filter(({ cells }) => cells.length > 0)
      .sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  /** A card with no cells is removed. */
  function put(changed: OwnCard[]): void {
    show(changed);
    for (const card of changed) unsavedCards.set(card.id, card);
    saveSoon();
  }

  function rename(typed: string): void {
    name.value = unsavedName = typed;
    saveSoon();
  }

  /** All or nothing, so that an import past the limits does not hold up later typing. */
  async function addAll(added: OwnCard[]): Promise<boolean> {
    const reviewed = await attempt('decks.edit', { id, cards: JSON.stringify(added) });
    if (!reviewed) return false;
    review.value = reviewed;
    show(added);
    return true;
  }

  function forgetUnsaved(): void {
    unsavedCards.clear();
    unsavedName = undefined;
    backUp();
  }

  const leftOver = readEdit(backup.read());
  if (leftOver) {
    unsavedName = leftOver.name;
    name.value = leftOver.name ?? stored.name;
    put(leftOver.cards);
  }
  watch(online, (isOnline) => isOnline && save());
  addEventListener('beforeunload', save);
  onScopeDispose(() => {
    removeEventListener('beforeunload', save);
    void save();
  });

  return {
    name,
    cards,
    faults: computed(() => new Map(review.value.faults)),
    duplicates: computed(() => new Set(review.value.duplicates)),
    saving: computed(() => sending.value || pause.value !== undefined),
    refusal,
    save,
    /** For cards that the host has saved already. */
    show,
    put,
    rename,
    addAll,
    forgetUnsaved,
  };
}

import { shallowRef, watch } from 'vue';
import { MAX_DECK_NAME } from '@shared/contract/deck-limits';
import type { DeckWriting } from '@shared/contract/deck-writing';
import type { OwnCard } from '@shared/contract/decks';
import { ask, onEvent, online } from '../bridge';
import { kept } from '../kit/kept';

/** Which of the writer's dialogs is open over a deck. `later` is a review that was put aside while the model wrote. */
export const writerDialog = (id: string) =>
  kept<'subject' | 'review' | 'later' | null>(`deck-writer:${id}`, null);

export const nameFor = (subject: string): string =>
  (subject.charAt(0).toUpperCase() + subject.slice(1)).slice(0, MAX_DECK_NAME);

/** Follows a model's run at a deck. The host saves each card; `arrived` is handed those that the editor has not seen. */
export function useDeckWriting(id: string, opened: readonly OwnCard[], arrived: (cards: OwnCard[]) => void) {
  const writing = shallowRef<DeckWriting | null>(null);
  const seen = new Set(opened.map((card) => card.id));
  let isInStep = false;

  /** Marks the run's new cards as seen, and gives them. */
  function take(now: DeckWriting): OwnCard[] {
    writing.value = now;
    const fresh = now.cards.filter((card) => !seen.has(card.id));
    for (const card of fresh) seen.add(card.id);
    return fresh;
  }

  async function catchUp(): Promise<void> {
    isInStep = false;
    const reply = await ask('decks.writing', { id });
    isInStep = true;
    const missed = new Set(reply.ok && reply.value ? take(reply.value).map((card) => card.id) : []);
    if (missed.size === 0) return;
    // Only the deck can tell a card that was written meanwhile from one that was thrown out.
    const stored = await ask('decks.open', { id });
    if (stored.ok) arrived(stored.value.deck.cards.filter((card) => missed.has(card.id)));
  }

  onEvent('deckWriting', (now) => {
    const fresh = now.deck === id && isInStep ? take(now) : [];
    if (fresh.length > 0) arrived(fresh);
  });
  watch(online, (isOnline) => isOnline && catchUp(), { immediate: true });
  return writing;
}

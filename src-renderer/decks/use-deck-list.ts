import { shallowRef } from 'vue';
import type { DeckSummary } from '@shared/contract/decks';
import { editorText } from '@shared/text/decks';
import { ask } from '../bridge';

/** `decks` stays null until they have been listed, so that a failure is never taken for having none. */
export function useDeckList() {
  const decks = shallowRef<DeckSummary[] | null>(null);
  const failure = shallowRef('');

  async function load(): Promise<void> {
    const listed = await ask('decks.list', {});
    failure.value = listed.ok ? '' : editorText.notListed(listed.error.message);
    if (listed.ok) decks.value = listed.value;
  }
  void load();

  return { decks, failure, load };
}

import { shallowRef, watch } from 'vue';
import type { TableContext } from '@renderer/table/context';
import { MAX_UNFILED_STORIES } from '@shared/games/scorpion/constants';
import type { Headline, ScorpionDraft, ScorpionTypes, UnfiledStory } from '@shared/games/scorpion/contract';
import type { Viewer } from '@shared/games/types';

const isFor =
  ({ direction, cards }: Headline) =>
  (unfiled: UnfiledStory): boolean =>
    unfiled.direction === direction && cards.some(({ id }) => id === unfiled.card);

/** A seat's one draft holds both its half-made move and the stories that it has begun unasked. */
export function useDrafts(table: TableContext<ScorpionTypes>) {
  const { snapshot } = table;
  const unfiledBy = new Map<Viewer, UnfiledStory[]>();
  const draft = shallowRef<ScorpionDraft>({});

  function save(changes: ScorpionDraft): void {
    draft.value = { ...draft.value, ...changes };
    unfiledBy.set(snapshot.value.viewer, draft.value.unfiled ?? []);
    table.saveDraft(draft.value);
  }

  // The table clears a draft with each new prompt, but a story may take several turns to write.
  watch(
    [() => snapshot.value.viewer, () => snapshot.value.prompt?.id],
    ([viewer]) => {
      draft.value = snapshot.value.draft ?? {};
      const unfiled = unfiledBy.get(viewer) ?? draft.value.unfiled ?? [];
      if (unfiled.length > 0 || draft.value.unfiled?.length) save({ unfiled });
    },
    { immediate: true },
  );

  const unfiledStory = (headline: Headline): string | undefined =>
    draft.value.unfiled?.find(isFor(headline))?.story;

  /** An empty story forgets the headline's draft. */
  function keepStory(headline: Headline, story: string): void {
    const others = draft.value.unfiled?.filter((unfiled) => !isFor(headline)(unfiled)) ?? [];
    const [first] = headline.cards;
    const kept = story && first ? [{ card: first.id, direction: headline.direction, story }] : [];
    save({ unfiled: [...others, ...kept].slice(-MAX_UNFILED_STORIES) });
  }

  return { save, unfiledStory, keepStory };
}

import { computed, watch, type Ref } from 'vue';
import { kept } from '@renderer/kit/kept';
import type { TableContext } from '@renderer/table/context';
import type { TableSnapshot } from '@shared/contract/snapshot';
import type { Hint } from '@shared/games/scorpion/advice';
import { MAX_UNFILED_STORIES } from '@shared/games/scorpion/constants';
import type { Run, ScorpionDraft, ScorpionTypes, UnfiledStory } from '@shared/games/scorpion/contract';
import type { Viewer } from '@shared/games/types';
import { maxBy } from '@shared/lists';

type Snapshot = TableSnapshot<ScorpionTypes>;

/** The card that is held, and where it is aimed. `hint` is set while that move is the editor's. */
export type Move = Pick<ScorpionDraft, 'card' | 'answer' | 'place'> & { hint?: Hint };

interface Work {
  /** The position that the move was begun in. */
  position: string;
  move: Move;
  unfiled: UnfiledStory[];
}

const isFor =
  ({ direction, cards }: Run) =>
  (unfiled: UnfiledStory): boolean =>
    unfiled.direction === direction && cards.some(({ id }) => id === unfiled.card);

/** An empty story forgets the headline's draft. */
function withStory(unfiled: UnfiledStory[], headline: Run, story: string): UnfiledStory[] {
  // The oldest card is the last that could be taken back.
  const { id } = maxBy(headline.cards, ({ order }) => -order);
  const draft = story ? [{ card: id, direction: headline.direction, story }] : [];
  const index = unfiled.findIndex(isFor(headline));
  return index < 0
    ? [...unfiled, ...draft].slice(-MAX_UNFILED_STORIES)
    : unfiled.toSpliced(index, 1, ...draft);
}

const owedIn = ({ view }: Snapshot): Run | undefined =>
  view.asked === 'story' ? view.headlines.find(({ id }) => id === view.request?.headline) : undefined;

/**
 * Each seat's half-made move and unfiled stories. The table clears a draft with every new prompt, also while a shared
 * screen shows another seat, so the screen keeps its own copy and hands it in again. Nothing in this game is secret.
 */
export function useDrafts(table: TableContext<ScorpionTypes>, position: Readonly<Ref<string>>) {
  const { snapshot } = table;
  const bySeat = kept<Record<string, Work>>(`scorpion-work:${snapshot.value.id}`, {});

  function fromTable(): Work {
    const { story, unfiled = [], ...move } = snapshot.value.draft ?? {};
    const owed = owedIn(snapshot.value);
    return {
      position: position.value,
      move,
      unfiled: owed && story ? withStory(unfiled, owed, story) : unfiled,
    };
  }

  function workOf(seat: Viewer): Work {
    const own = bySeat.value[String(seat)] ?? fromTable();
    return own.position === position.value ? own : { ...own, position: position.value, move: {} };
  }
  const work = computed(() => workOf(snapshot.value.viewer));

  const unfiledStory = (headline: Run): string | undefined => work.value.unfiled.find(isFor(headline))?.story;

  function draft(): ScorpionDraft {
    const { move, unfiled } = work.value;
    const owed = owedIn(snapshot.value);
    const { hint, ...aim } = move;
    // The bridge cannot send Vue's proxies.
    return JSON.parse(
      JSON.stringify({ ...aim, story: owed && unfiledStory(owed), unfiled }),
    ) as ScorpionDraft;
  }

  function keep(changes: Partial<Work>, seat = snapshot.value.viewer): void {
    bySeat.value[String(seat)] = { ...workOf(seat), ...changes };
    if (seat === snapshot.value.viewer) table.saveDraft(draft());
  }

  /** A shared screen may have turned to someone else by the time that a story is filed, hence `seat`. */
  function keepStory(headline: Run, story: string, seat: Viewer = snapshot.value.viewer): void {
    keep({ unfiled: withStory(workOf(seat).unfiled, headline, story) }, seat);
  }

  watch(
    [() => snapshot.value.viewer, () => snapshot.value.prompt?.id],
    ([viewer, prompt]) => {
      if (prompt === undefined) return;
      const { move, unfiled } = work.value;
      if (move.card ?? move.place ?? unfiled[0]) keep({});
      else bySeat.value[String(viewer)] = work.value;
    },
    { immediate: true },
  );

  // There is no redo, so a story that is undone goes back to being a draft.
  watch(snapshot, (now, before) => {
    if (table.replaying || now.step >= before.step) return;
    for (const headline of before.view.headlines) {
      const { id, story } = headline;
      const standing = now.view.headlines.find((other) => other.id === id)?.story;
      if (story?.text && story.by === now.viewer && story.text !== standing?.text && !unfiledStory(headline))
        keepStory(headline, story.text);
    }
  });

  return {
    move: computed({ get: () => work.value.move, set: (move) => keep({ move }) }),
    unfiledStory,
    keepStory,
  };
}

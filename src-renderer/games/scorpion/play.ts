import { computed, inject, provide, ref, shallowRef, watch, type InjectionKey } from 'vue';
import { playSound } from '@renderer/kit/sound';
import { useTable } from '@renderer/table/context';
import type { Hint } from '@shared/games/scorpion/advice';
import type { Direction, Mark } from '@shared/games/scorpion/constants';
import type { Card, LegalPlace, Place, PlacedCard, ScorpionTypes } from '@shared/games/scorpion/contract';
import { cardAt, samePlace } from '@shared/games/scorpion/grid';
import { laid, marksIn, marksOf, runsFormedBy } from '@shared/games/scorpion/headlines';
import { useDrafts } from './drafts';

/** Enough of a headline to set it in type, whether or not it is on the table yet. */
export interface Line {
  id: string;
  direction: Direction;
  cards: PlacedCard[];
  marks: (Mark | null)[];
}

/** A card in the player's fingers, under one of its names. */
export interface Held {
  card: Card;
  answer: number;
  places: LegalPlace[];
  /** It is being reworked. */
  onGrid: boolean;
}

/** The move that is being made: which card is held, and where it is aimed. */
function createPlay() {
  const table = useTable<ScorpionTypes>();
  const view = computed(() => table.snapshot.value.view);
  const canAct = computed(() => !table.replaying && table.snapshot.value.prompt !== null);
  const placing = computed(() => canAct.value && view.value.asked === 'place');

  const drafts = useDrafts(table);
  const { card, answer = 0 } = table.snapshot.value.draft ?? {};
  const chosen = ref(card === undefined ? null : { card, answer });
  /** Chosen by a tap or a hint, and waiting to be confirmed. */
  const pinned = ref<Place | null>(null);
  const hovered = ref<Place | null>(null);
  /** Set while the pinned move is the editor's. */
  const hint = shallowRef<Hint | null>(null);
  /** The previewed move is on its way to the host. */
  const isSent = ref(false);
  /** The headline that the player is pointing at. */
  const spotlight = ref<string | null>(null);

  const held = computed((): Held | null => {
    if (!placing.value) return null;
    const { hand, grid, reworks } = view.value;
    const id = chosen.value?.card;
    const answer = chosen.value?.answer ?? 0;
    const inHand = hand.find((card) => card.id === id && answer < card.faces.length);
    if (inHand) return { card: inHand, answer, places: inHand.places, onGrid: false };
    const onGrid = grid.find((card) => card.id === id);
    const rework = onGrid && reworks[onGrid.id];
    if (rework) return { card: onGrid, answer: onGrid.answer, places: rework.moves, onGrid: true };

    // A card that needs no naming is picked up unasked.
    const fits = (places: Place[]): boolean =>
      pinned.value ? !!cardAt(places, pinned.value) : places.length > 0;
    const plain = hand.find(({ faces, places }) => faces.length === 1 && fits(places));
    return plain ? { card: plain, answer: 0, places: plain.places, onGrid: false } : null;
  });

  const targets = computed(() =>
    placing.value ? (held.value?.places ?? view.value.hand.flatMap(({ places }) => places)) : [],
  );

  const hintedMarksAt = (place: Place) =>
    hint.value && samePlace(hint.value, place) ? hint.value.action.punctuation : undefined;

  function linesAt(place: Place): Line[] {
    if (!held.value) return [];
    const { card, answer } = held.value;
    const others = view.value.grid.filter(({ id }) => id !== card.id);
    const marks = marksIn(view.value.headlines);
    return runsFormedBy(others, laid(card, place, answer)).map((run) => ({
      ...run,
      marks: hintedMarksAt(place)?.[run.direction] ?? marksOf(run, marks),
    }));
  }

  const preview = computed(() => {
    const [place] = [hovered.value, pinned.value].flatMap((aim) => (aim && cardAt(targets.value, aim)) ?? []);
    if (!held.value || !place) return null;
    return {
      place,
      card: laid(held.value.card, place, held.value.answer),
      lines: linesAt(place),
      isSent: isSent.value,
      isPinned: !!pinned.value && samePlace(pinned.value, place),
    };
  });

  function letGo(): void {
    chosen.value = pinned.value = hint.value = null;
  }

  function choose(card: string, answer: number): void {
    if (!placing.value) return;
    chosen.value = { card, answer };
    hint.value = null;
    if (pinned.value && !cardAt(targets.value, pinned.value)) pinned.value = null;
    drafts.save({ card, answer });
    playSound('pick');
  }

  /** Any place may be tried: the rules say what is wrong with it. */
  async function commit({ row, column }: Place): Promise<void> {
    if (!held.value) return;
    const { card, answer, onGrid } = held.value;
    const move = { card: card.id, place: { row, column } };
    isSent.value = true;
    await table.act(
      onGrid
        ? { type: 'move', ...move }
        : { type: 'place', ...move, answer, punctuation: hintedMarksAt(move.place) },
      { alreadyShown: true },
    );
    isSent.value = false;
  }

  /** Places the held card, unless the player should see the proof first. */
  function aimAt(place: Place, { proofFirst = false } = {}): void {
    if (!placing.value) return;
    const target = held.value && cardAt(held.value.places, place);
    const suitsHand = !held.value?.onGrid && view.value.hand.some(({ places }) => cardAt(places, place));
    const confirmed = !!pinned.value && samePlace(pinned.value, place);
    if (target ? confirmed || !(proofFirst || target.breaksCheckerboard) : !suitsHand) {
      void commit(place);
      return;
    }
    if (!target) chosen.value = null;
    pinned.value = place;
    hint.value = null;
  }

  const position = computed(() => {
    const { seat, turn, grid } = view.value;
    return [seat, turn, ...grid.map(({ order }) => order)].join();
  });
  watch(position, () => {
    letGo();
    hovered.value = null;
  });

  return {
    table,
    drafts,
    view,
    canAct,
    placing,
    position,
    held,
    targets,
    pinned,
    hovered,
    preview,
    hint,
    spotlight,
    linesAt,
    choose,
    letGo,
    aimAt,
    commit,
  };
}

export type Play = ReturnType<typeof createPlay>;

const playKey: InjectionKey<Play> = Symbol('play');

export function providePlay(): Play {
  const play = createPlay();
  provide(playKey, play);
  return play;
}

export function usePlay(): Play {
  const play = inject(playKey);
  if (!play) throw new Error('This component belongs inside the newsroom');
  return play;
}

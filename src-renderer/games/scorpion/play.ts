import { computed, inject, provide, ref, toRaw, watch, type InjectionKey } from 'vue';
import { playSound } from '@renderer/kit/sound';
import { useTable } from '@renderer/table/context';
import type { Direction } from '@shared/games/scorpion/constants';
import type { Card, LegalPlace, Place, Run, ScorpionTypes, Styling } from '@shared/games/scorpion/contract';
import { cardAt, samePlace } from '@shared/games/scorpion/grid';
import { laid, runsFormedBy, stylingOf } from '@shared/games/scorpion/headlines';
import { useDoom } from './doom';
import { useDrafts } from './drafts';

/** Enough of a headline to set it in type, whether or not it is on the table yet. */
export type Line = Run & Styling;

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

  const position = computed(() => {
    const { turn, grid } = view.value;
    return [turn, ...grid.map(({ order }) => order)].join();
  });
  const drafts = useDrafts(table, position);
  const { move } = drafts;
  /** Chosen by a tap or a hint, and waiting to be confirmed. */
  const pinned = computed(() => (placing.value ? (move.value.place ?? null) : null));
  const hovered = ref<Place | null>(null);
  /** Set while the pinned move is the editor's. */
  const hint = computed(() => move.value.hint ?? null);
  /** The previewed move is on its way to the host. */
  const isSent = ref(false);
  /** The headline that the player is pointing at. */
  const spotlight = ref<string | null>(null);

  const held = computed((): Held | null => {
    if (!placing.value) return null;
    const { hand, grid, reworks } = view.value;
    const { card: id, answer = 0 } = move.value;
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

  const hintedAt = (place: Place) =>
    hint.value && samePlace(hint.value, place) ? toRaw(hint.value.action) : null;

  function linesAt(place: Place): Line[] {
    if (!held.value) return [];
    const { card, answer } = held.value;
    const others = view.value.grid.filter(({ id }) => id !== card.id);
    const hinted = hintedAt(place);
    return runsFormedBy(others, laid(card, place, answer)).map((run) => ({
      ...run,
      ...stylingOf(view.value.headlines, run, {
        marks: hinted?.punctuation?.[run.direction],
        omitted: hinted?.omitted?.[run.direction],
      }),
    }));
  }

  const doomOf = useDoom(table, placing, position);
  /** The editor does not warn against its own hint. */
  function doomedAt(place: Place): Direction[] {
    if (!held.value || hintedAt(place)) return [];
    const { card, answer } = held.value;
    return doomOf({ card: card.id, answer, place }).map(({ direction }) => direction);
  }

  const preview = computed(() => {
    const [place] = [hovered.value, pinned.value].flatMap((aim) => (aim && cardAt(targets.value, aim)) ?? []);
    if (!held.value || !place) return null;
    return {
      place,
      card: laid(held.value.card, place, held.value.answer),
      lines: linesAt(place),
      doomed: doomedAt(place),
      isSent: isSent.value,
      isPinned: !!pinned.value && samePlace(pinned.value, place),
    };
  });

  function letGo(): void {
    move.value = {};
  }

  function choose(card: string, answer: number): void {
    if (!placing.value) return;
    const { hand, reworks } = view.value;
    const places = hand.find(({ id }) => id === card)?.places ?? reworks[card]?.moves ?? [];
    move.value = {
      card,
      answer,
      ...(pinned.value && cardAt(places, pinned.value) && { place: pinned.value }),
    };
    playSound('pick');
  }

  /** Any place may be tried: the rules say what is wrong with it. */
  async function commit({ row, column }: Place): Promise<void> {
    if (!held.value) return;
    const { card, answer, onGrid } = held.value;
    const aim = { card: card.id, place: { row, column } };
    const hinted = hintedAt(aim.place);
    // The editor's marks are suggestions, which the rules let give way to a person's.
    const styling = hinted && { punctuation: hinted.punctuation, omitted: hinted.omitted, suggested: true };
    isSent.value = true;
    await table.act(onGrid ? { type: 'move', ...aim } : { type: 'place', ...aim, answer, ...styling }, {
      alreadyShown: true,
    });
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
    const { card, answer } = target ? move.value : {};
    move.value = { card, answer, place: { row: place.row, column: place.column } };
  }

  watch(position, () => (hovered.value = null));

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
    doomedAt,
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

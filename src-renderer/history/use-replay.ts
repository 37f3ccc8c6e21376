import { onScopeDispose, shallowRef, watch, type Ref } from 'vue';
import type { ReplayStep, TableSnapshot } from '@shared/contract/snapshot';
import type { Viewer } from '@shared/games/types';
import { attempt } from '../bridge';
import { claimWatch } from '../table/watch-claim';

/** Every step holds a whole view, so a long game would be too large for one reply. */
const PAGE_STEPS = 20;

export interface Place {
  viewer: Viewer;
  step: number;
}

/** One step of a finished game, with the page of steps that holds it. */
export interface Position {
  ending: TableSnapshot;
  from: number;
  page: ReplayStep[];
  step: number;
}

const holds = ({ from, page }: Pick<Position, 'from' | 'page'>, step: number): boolean =>
  step >= from && step < from + page.length;

/** Follows the wanted place. The last position stays up while a page is fetched, and one is fetched at a time. */
export function useReplay(id: string, wanted: Ref<Place>, onFailure: () => void) {
  const shown = shallowRef<Position>();
  let open = true;
  let fetching = false;
  onScopeDispose(claimWatch());
  onScopeDispose(() => (open = false));

  async function positionAt(place: Place): Promise<Position | undefined> {
    const { viewer } = place;
    const known = shown.value?.ending.viewer === viewer ? shown.value : undefined;
    const ending = known?.ending ?? (await attempt('table.watch', { id, viewer }));
    if (!ending) return undefined;
    const step = Math.min(place.step, ending.step);
    if (known && holds(known, step)) return { ...known, step };
    // The host cuts a page short where its views are very large.
    for (const from of [step - (step % PAGE_STEPS), step]) {
      const page = await attempt('table.replay', { id, viewer, from, count: PAGE_STEPS });
      if (!page) break;
      if (holds({ from, page }, step)) return { ending, from, page, step };
    }
    return undefined;
  }

  async function follow(): Promise<void> {
    if (fetching) return;
    fetching = true;
    const place = wanted.value;
    const position = await positionAt(place);
    fetching = false;
    if (!open) return;
    if (!position) return onFailure();
    shown.value = position;
    if (wanted.value !== place) await follow();
  }

  watch(wanted, follow, { immediate: true });
  return shown;
}

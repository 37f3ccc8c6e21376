import { computed, type Ref } from 'vue';
import type { TableSnapshot } from '@shared/contract/snapshot';
import { at } from '@shared/lists';
import { ask, attempt } from '../bridge';
import { openTable } from '../games/launch';
import type { TableContext } from './context';

/** The part of a table's context that changes no game, which a live table and a replay share. */
export function readingContext(
  snapshot: Readonly<Ref<TableSnapshot>>,
): Pick<TableContext, 'snapshot' | 'nameOf' | 'advise' | 'replay' | 'playOn'> {
  const { id } = snapshot.value;
  return {
    snapshot,
    nameOf: (seat) => at(snapshot.value.seats, seat).occupant.name,
    advise: (question, position) =>
      ask('table.advise', { id, viewer: snapshot.value.viewer, question, at: position }),
    replay: () => ask('table.replay', { id, viewer: snapshot.value.viewer }),
    playOn: async (step) => openTable(await attempt('table.playOn', { id, step })),
  };
}

/** For a screen that only looks on. */
export const onlookerContext = (snapshot: Readonly<Ref<TableSnapshot>>): TableContext => ({
  ...readingContext(snapshot),
  sharedScreen: computed(() => false),
  veiled: computed(() => false),
  localSeats: computed(() => []),
  replaying: false,
  isHost: false,
  act: async () => false,
  saveDraft() {},
  askCurtain: async () => true,
  turnTo() {},
  standUp() {},
  async undo() {},
});

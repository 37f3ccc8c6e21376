import type { Viewer } from '@shared/games/types';
import { accept, refuse, type Result } from '@shared/result';
import { hostText } from '@shared/text/host';
import { checkBots } from '../bots/roster';
import type { TableStore } from '../storage/table-store';
import { advise } from '../table/advice';
import { forkRecord, nextSetup } from '../table/follow-on';
import { replayOf } from '../table/snapshot';
import type { Table } from '../table/table';
import type { Tables } from '../table/tables';
import type { Caller, Service } from '../service/service';

const notYours = refuse('not-your-seat', hostText.notYourSeat);
const notOver = refuse('game-not-over', hostText.gameNotOver);
const done = accept(null);

const withId = (created: Result<string>): Result<{ id: string }> =>
  created.ok ? accept({ id: created.value }) : created;

export function tableService(tables: Tables, store: TableStore): Service {
  const watches = new Map<Caller, () => void>();

  function leave(caller: Caller): void {
    const stop = watches.get(caller);
    watches.delete(caller);
    stop?.();
  }

  function asViewer<T>(
    caller: Caller,
    id: string,
    viewer: Viewer,
    work: (table: Table) => Result<T> | Promise<Result<T>>,
  ) {
    if (!caller.mayOpen(id)) return notYours;
    return tables.with(id, (table) => (caller.holds(table, viewer) ? work(table) : notYours));
  }

  function watch(caller: Caller, table: Table, viewer: Viewer): Result<null> {
    const hold = tables.hold(table.id);
    if (!hold.ok) return hold;
    leave(caller);
    const unwatch = table.watch(viewer, (snapshot) => {
      // A seat can change hands while it is watched; its old holder is left with the public view.
      if (caller.holds(table, viewer)) caller.send({ event: 'table', data: snapshot });
      else if (caller.holds(table, null)) caller.send({ event: 'table', data: table.snapshot(null) });
    });
    watches.set(caller, () => {
      unwatch();
      hold.value.release();
    });
    return done;
  }

  return {
    disconnected: leave,
    close: () => tables.closeAll(),
    handlers: {
      'table.create': async (setup) => withId(await tables.create(setup)),
      'table.list': () => accept(store.unfinished()),
      'table.delete': ({ id }) => {
        const removed = tables.remove(id);
        return removed.ok ? done : removed;
      },
      'table.watch': ({ id, viewer }, caller) =>
        asViewer(caller, id, viewer, (table) => {
          const watched = watch(caller, table, viewer);
          return watched.ok ? accept(table.snapshot(viewer)) : watched;
        }),
      'table.leave': (_params, caller) => {
        leave(caller);
        return done;
      },
      'table.act': ({ id, seat, promptId, action }, caller) =>
        asViewer(caller, id, seat, (table) => table.act(seat, promptId, { action })),
      'table.draft': ({ id, seat, promptId, draft }, caller) =>
        asViewer(caller, id, seat, (table) => table.saveDraft(seat, promptId, draft)),
      // Advice does not hold the table, so that leaving it stops the thinking.
      'table.advise': ({ id, ...asked }, caller) => {
        const request = { ...asked, builtInOnly: !caller.isHost };
        const table = caller.mayOpen(id) ? tables.find(id) : undefined;
        if (table) return caller.holds(table, request.viewer) ? advise(table, request) : notYours;
        return asViewer(caller, id, request.viewer, (opened) => advise(opened, request));
      },
      'table.replay': ({ id, viewer, from = 0, count = Infinity }, caller) =>
        asViewer(caller, id, viewer, ({ timeline }) =>
          timeline.outcome ? accept(replayOf(timeline, viewer).slice(from, from + count)) : notOver,
        ),
      'table.undo': ({ id, step }) => tables.with(id, (table) => table.undo(step)),
      'table.pause': ({ id, paused }) =>
        tables.with(id, (table) => {
          table.pause(paused);
          return done;
        }),
      'table.skip': ({ id }) => {
        tables.find(id)?.bots.skip();
        return done;
      },
      'table.seat': ({ id, seat, occupant }) =>
        tables.with(id, (table) => {
          const known = checkBots(table.timeline.game.id, occupant.kind === 'bot' ? [occupant.bot] : []);
          return known.ok ? table.seat(seat, occupant) : known;
        }),
      'table.playOn': ({ id, step }) =>
        tables.with(id, ({ timeline }) => {
          if (!timeline.outcome) return notOver;
          if (step > timeline.step) return refuse('no-such-step', hostText.noSuchStep);
          return withId(store.create(forkRecord(timeline, step)));
        }),
      'table.next': ({ id }) =>
        tables.with(id, async ({ timeline }) =>
          timeline.outcome ? withId(await tables.create(nextSetup(timeline, timeline.outcome))) : notOver,
        ),
    },
  };
}

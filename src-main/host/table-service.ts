import type { TableSnapshot } from '@shared/contract/snapshot';
import type { Viewer } from '@shared/games/types';
import { accept, refuse, type Result } from '@shared/result';
import { hostText } from '@shared/text/host';
import { checkBots } from '../bots/roster';
import { inSlices } from '../storage/slices';
import { advise } from '../table/advice';
import { replayOf } from '../table/replay';
import type { Table } from '../table/table';
import { notOver, type Tables } from '../table/tables';
import { undoTargetOf } from '../table/undo';
import type { Caller, Service } from '../service/service';

const notYours = refuse('not-your-seat', hostText.notYourSeat);
const done = accept(null);

const withId = (created: Result<string>): Result<{ id: string }> =>
  created.ok ? accept({ id: created.value }) : created;

export function tableService(tables: Tables): Service {
  const watches = new Map<Caller, { id: string; stop(): void }>();
  /** A long game takes a moment to open, in which its caller may leave or turn to another. */
  const wanted = new WeakMap<Caller, object>();

  function leave(caller: Caller): void {
    const watched = watches.get(caller);
    watches.delete(caller);
    wanted.delete(caller);
    watched?.stop();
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

  function watch(caller: Caller, table: Table, viewer: Viewer, isTelevision: boolean): Result<null> {
    const hold = tables.hold(table.id);
    if (!hold.ok) return hold;
    leave(caller);
    const send = (snapshot: TableSnapshot): void => {
      // A seat can change hands while it is watched; its old holder is left with the public view.
      if (caller.holds(table, viewer)) caller.send({ event: 'table', data: snapshot });
      else if (caller.holds(table, null)) caller.send({ event: 'table', data: table.snapshot(null) });
    };
    const unwatch = table.watch(viewer, send, isTelevision);
    const stop = (): void => {
      unwatch();
      hold.value.release();
    };
    watches.set(caller, { id: table.id, stop });
    return done;
  }

  function turnTo(caller: Caller, id: string, viewer: Viewer, isTelevision = false) {
    const wish = {};
    wanted.set(caller, wish);
    return asViewer(caller, id, viewer, (table) => {
      const watched = wanted.get(caller) === wish ? watch(caller, table, viewer, isTelevision) : done;
      return watched.ok ? accept(table.snapshot(viewer)) : watched;
    });
  }

  return {
    disconnected: leave,
    close: () => tables.closeAll(),
    handlers: {
      'table.create': async (setup) => withId(await tables.create(setup)),
      'table.list': async () => accept(await tables.list()),
      'table.delete': ({ id }) => {
        const removed = tables.remove(id);
        if (!removed.ok) return removed;
        for (const [caller, watched] of watches) {
          if (watched.id !== id) continue;
          leave(caller);
          caller.send({ event: 'tableGone', data: { id } });
        }
        return done;
      },
      'table.watch': ({ id, viewer }, caller) => turnTo(caller, id, viewer),
      'table.televise': ({ id }, caller) => turnTo(caller, id, null, true),
      'table.leave': (_params, caller) => {
        leave(caller);
        return done;
      },
      'table.act': ({ id, seat, promptId, action, repeatable }, caller) =>
        asViewer(caller, id, seat, (table) =>
          repeatable && table.timeline.wasAnswered(seat, promptId)
            ? accept(null)
            : table.act(seat, promptId, { action }),
        ),
      'table.draft': ({ id, seat, promptId, draft }, caller) =>
        asViewer(caller, id, seat, (table) => table.saveDraft(seat, promptId, draft)),
      // Advice does not hold the table, so that leaving it stops the thinking.
      'table.advise': ({ id, ...asked }, caller) => {
        const request = { ...asked, builtInOnly: !caller.isHost };
        const table = caller.mayOpen(id) ? tables.find(id) : undefined;
        if (table) return caller.holds(table, request.viewer) ? advise(table, request) : notYours;
        return asViewer(caller, id, request.viewer, (opened) => advise(opened, request));
      },
      'table.replay': ({ id, viewer, ...page }, caller) =>
        asViewer(caller, id, viewer, ({ timeline }) =>
          timeline.outcome ? inSlices(replayOf(timeline, viewer, page)) : notOver,
        ),
      'table.undo': ({ id, step }) =>
        tables.with<{ id: string } | null>(id, async (table) => {
          const target = undoTargetOf(table.timeline, step);
          if (!target.ok) return target;
          return table.timeline.outcome
            ? withId(await tables.playOn(table, target.value))
            : table.undoTo(target.value);
        }),
      'table.pause': ({ id, paused }) =>
        tables.with(id, (table) => {
          table.pause(paused);
          return done;
        }),
      'table.skip': ({ id }) => {
        tables.find(id)?.skip();
        return done;
      },
      'table.seat': ({ id, seat, occupant }) =>
        tables.with(id, (table) => {
          const known = checkBots(table.timeline.game.id, occupant.kind === 'bot' ? [occupant.bot] : []);
          return known.ok ? table.seat(seat, occupant) : known;
        }),
      'table.playOn': async ({ id, step }) =>
        withId(await tables.with(id, (table) => tables.playOn(table, step))),
      'table.next': async ({ id, without }) =>
        withId(await tables.with(id, (table) => tables.next(table, without))),
      'table.endMatch': ({ id }) => {
        const ended = tables.endMatch(id);
        return ended.ok ? done : ended;
      },
    },
  };
}

import type { CheckedParams } from '@shared/contract';
import type { HostParty } from '@shared/contract/party';
import { accept, type Result } from '@shared/result';
import { oneAtATime } from '../service/one-at-a-time';
import type { Basics, Caller, Connection, Service } from '../service/service';
import type { Tables } from '../table/tables';
import { guestHandlers } from './guest-handlers';
import { hidingHandlers } from './hiding-handlers';
import { hostHandlers } from './host-handlers';
import { SAME_EVENING_MS } from './limits';
import { absenteesOf, attendanceOf, hasBeenAt, newRecord, partyFile, type PartyRecord } from './record';
import { remoteHandlers } from './remote-handlers';
import type { LiveParty } from './live-party';

/** Starts, restores and ends the one party that can be on. Nothing listens outside of it. */
export function partyService(
  { home, notify, settings, tellHosts }: Basics,
  tables: Tables,
  connect: (caller: Caller) => Connection,
): Service {
  const file = partyFile(home, notify);
  const televisions = new Set<Caller>();
  let live: LiveParty | null = null;

  /** Opening and closing take a moment, in which a second click must not start a second party. */
  const inTurn = oneAtATime();

  tables.attendance = (id) => {
    if (live?.party.table?.id === id) return attendanceOf(live.party.record);
    const record = live?.party.record ?? file.read();
    return { absent: record && hasBeenAt(record, id) ? absenteesOf(record) : [], willing: [] };
  };
  tables.reseat = (id, setup, isFresh) =>
    live?.party.table?.id === id ? live.party.reseat(setup, isFresh) : setup;

  const status = (): Result<HostParty | null> => accept(live?.views.forHost() ?? null);

  function televisionsChanged(): void {
    const newest = [...televisions].at(-1);
    for (const caller of televisions) caller.send({ event: 'heard', data: caller === newest });
    live?.publish();
  }

  async function open(saved: PartyRecord | null): Promise<Result<LiveParty>> {
    // Loaded only now, with http and ws behind it, to keep them out of the launch.
    const { LiveParty } = await import('./live-party');
    const isTelevised = (): boolean => televisions.size > 0;
    const services = { tables, file, connect, notify, settings, tellHosts, isTelevised };
    const opening = new LiveParty(saved ?? newRecord(), services);
    const opened = await opening.open();
    return opened.ok ? accept((live = opening)) : opened;
  }

  function worthRestoring(table: string | undefined): PartyRecord | null {
    const saved = file.read();
    return saved && (hasBeenAt(saved, table) || Date.now() - saved.savedAt < SAME_EVENING_MS) ? saved : null;
  }

  async function invite({ table, gather }: CheckedParams<'party.invite'>): Promise<Result<HostParty>> {
    const opened = live ? accept(live) : await open(worthRestoring(table));
    if (!opened.ok) return opened;
    const { party } = opened.value;
    if (table === undefined && gather && party.table?.timeline.outcome) party.gather();
    const moved = table === undefined ? null : party.moveTo(table);
    return moved?.ok === false ? moved : accept(opened.value.views.forHost());
  }

  async function atTable(id: string): Promise<Result<HostParty | null>> {
    const party = live?.party;
    if (party) {
      // A table that cannot be opened is reported by the screen that tries to show it.
      await tables.with(id, (table) => (party.follows(table) ? party.moveTo(id) : accept(null)));
      return status();
    }
    const saved = file.read();
    if (!saved || !hasBeenAt(saved, id)) return status();
    const opened = await open(saved);
    if (!opened.ok) return opened;
    opened.value.party.moveTo(id);
    return status();
  }

  async function shut(ended: boolean): Promise<void> {
    const closing = live?.close(ended);
    live = null;
    await closing;
  }

  async function end(): Promise<Result<null>> {
    await shut(true);
    tellHosts({ event: 'party', data: null });
    const removed = file.remove();
    return removed.ok ? accept(null) : removed;
  }

  return {
    handlers: {
      ...guestHandlers(() => live),
      ...hostHandlers(() => live),
      ...hidingHandlers(() => live),
      ...remoteHandlers(() => live, tables, tellHosts),
      'party.status': status,
      'party.evening': () => accept(live?.party.record.evening ?? []),
      'party.televise': (_params, caller) => {
        televisions.add(caller);
        televisionsChanged();
        return status();
      },
      'party.invite': (params) => inTurn(() => invite(params)),
      'party.atTable': ({ id }) => inTurn(() => atTable(id)),
      'party.end': () => inTurn(end),
    },
    disconnected(caller) {
      if (televisions.delete(caller)) televisionsChanged();
    },
    async close() {
      // At once, or the party would take the closing of its table for a discard; and again for one that is opening.
      await Promise.all([shut(false), inTurn(() => shut(false))]);
    },
  };
}

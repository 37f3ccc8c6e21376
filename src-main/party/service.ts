import type { HostParty } from '@shared/contract/party';
import { accept, type Result } from '@shared/result';
import type { Basics, Caller, Connection, Service } from '../service/service';
import type { Tables } from '../table/tables';
import { guestHandlers } from './guest-handlers';
import { hostHandlers } from './host-handlers';
import { SAME_EVENING_MS } from './limits';
import { partyFile, type PartyRecord } from './record';
import type { Venue } from './venue';

/** Starts, restores and ends the one party that can be on. Nothing listens outside of it. */
export function partyService(
  { home, notify, tellHosts }: Basics,
  tables: Tables,
  connect: (caller: Caller) => Connection,
): Service {
  const file = partyFile(home, notify);
  const televisions = new Set<Caller>();
  let venue: Venue | null = null;
  let latest: Promise<unknown> = Promise.resolve();

  /** Opening and closing take a moment, in which a second click must not start a second party. */
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = latest.then(work, work);
    latest = result;
    return result;
  }

  const status = (): Result<HostParty | null> => accept(venue?.hostStatus() ?? null);

  async function open(saved: PartyRecord | null): Promise<Result<Venue>> {
    // Loaded only now, with http and ws behind it, to keep them out of the launch.
    const { Venue, newRecord } = await import('./venue');
    const isTelevised = (): boolean => televisions.size > 0;
    const services = { tables, file, connect, notify, tellHosts, isTelevised };
    const opening = new Venue(saved ?? newRecord('theory'), services);
    const opened = await opening.open();
    return opened.ok ? accept((venue = opening)) : opened;
  }

  function worthRestoring(table: string | undefined): PartyRecord | null {
    const saved = file.read();
    return saved && (saved.table === table || Date.now() - saved.savedAt < SAME_EVENING_MS) ? saved : null;
  }

  async function invite(table: string | undefined): Promise<Result<HostParty>> {
    const opened = venue ? accept(venue) : await open(worthRestoring(table));
    if (!opened.ok) return opened;
    const { party } = opened.value;
    if (table === undefined && party.table?.timeline.outcome) party.gather();
    const moved = table === undefined ? null : party.moveTo(table);
    return moved?.ok === false ? moved : accept(opened.value.hostStatus());
  }

  async function atTable(id: string): Promise<Result<HostParty | null>> {
    const party = venue?.party;
    if (party) {
      // A table that cannot be opened is reported by the screen that tries to show it.
      await tables.with(id, (table) => (party.belongsAt(table) ? party.moveTo(id) : accept(null)));
      return status();
    }
    const saved = file.read();
    if (saved?.table !== id) return status();
    const opened = await open(saved);
    return opened.ok ? status() : opened;
  }

  async function shut(ended: boolean): Promise<void> {
    const closing = venue?.close(ended);
    venue = null;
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
      ...guestHandlers(() => venue),
      ...hostHandlers(() => venue),
      'party.status': status,
      'party.televise': (_params, caller) => {
        televisions.add(caller);
        venue?.publish();
        return status();
      },
      'party.invite': ({ table }) => inTurn(() => invite(table)),
      'party.atTable': ({ id }) => inTurn(() => atTable(id)),
      'party.end': () => inTurn(end),
    },
    disconnected(caller) {
      if (televisions.delete(caller)) venue?.publish();
    },
    async close() {
      // At once, or the party would take the closing of its table for a discard; and again for one that is opening.
      await Promise.all([shut(false), inTurn(() => shut(false))]);
    },
  };
}

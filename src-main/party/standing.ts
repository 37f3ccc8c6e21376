import type { Room, Standing } from '@shared/contract/party';
import type { Occupant } from '@shared/contract/snapshot';
import { isGuest, isTheirs } from '@shared/party';
import type { Party } from './party';
import type { Guest } from './record';

function inQueue(queue: Occupant[], { name }: Guest): Standing | null {
  const index = queue.findIndex((occupant) => isTheirs(occupant, name));
  return index < 0 ? null : { kind: 'queued', place: index + 1 };
}

/** Where a guest stands. Their phone shows this, and works nothing out for itself. */
export function standingOf(guest: Guest, party: Party, { table, next }: Room): Standing {
  const { name, seat, setback } = guest;
  if (!table) {
    if (next.watching.includes(name)) return { kind: 'sittingOut' };
    if (next.occupants.some((occupant) => isGuest(occupant, name))) return { kind: 'seated' };
    return inQueue(next.queue, guest) ?? { kind: 'noRoom' };
  }
  if (seat !== null) return { kind: isGuest(table.occupants[seat], name) ? 'playing' : 'covered', seat };
  if (party.asking.has(guest)) return { kind: 'asking' };
  return setback ? { kind: setback } : (inQueue(table.queue, guest) ?? { kind: 'watching' });
}

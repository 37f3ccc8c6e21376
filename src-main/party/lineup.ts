import type { Plan } from '@shared/contract/party';
import type { Occupant } from '@shared/contract/snapshot';
import { MAX_QUEUE, setupSchema, type TableSetup } from '@shared/contract/tables';
import { isGuest } from '@shared/party';
import { refuse, type Result } from '@shared/result';
import { hostText } from '@shared/text/host';
import { partyText } from '@shared/text/party';
import { parse } from '@shared/validation';
import { games } from '../games/registry';

const unseated = (plan: Plan, guests: readonly string[]): Occupant[] =>
  guests
    .filter((name) => !plan.watching.includes(name) && !plan.occupants.some((other) => isGuest(other, name)))
    .map((name) => ({ kind: 'guest', name }));

const lastBot = (occupants: Occupant[]): number => occupants.findLastIndex(({ kind }) => kind === 'bot');

/** Seats the guests who want to play, in the order they came. A bot gives up its seat to a guest. */
export function fitPlan(plan: Plan, guests: readonly string[]): Plan {
  const { min, max } = games[plan.game].seats;
  const watching = guests.filter((name) => plan.watching.includes(name));
  const toSeat = new Set(guests.filter((name) => !watching.includes(name)));
  const occupants = plan.occupants.filter(({ kind, name }) => kind !== 'guest' || toSeat.delete(name));
  // With no bot to drop, the index is -1, which is the last seat.
  while (occupants.length > max) occupants.splice(lastBot(occupants), 1);

  const queued = plan.series?.kind === 'winnerStays';
  for (const name of toSeat) {
    if (occupants.length < (queued ? min : max)) occupants.push({ kind: 'guest', name });
    else if (!queued && lastBot(occupants) >= 0) occupants[lastBot(occupants)] = { kind: 'guest', name };
  }
  return { ...plan, occupants, watching };
}

/** Who waits for a turn where the winner stays on. */
export const queueOf = (plan: Plan, guests: readonly string[]): Occupant[] =>
  plan.series?.kind === 'winnerStays' ? [...unseated(plan, guests), ...plan.series.queue] : [];

export function setupOf(plan: Plan, guests: readonly string[]): Result<TableSetup> {
  const { min, max } = games[plan.game].seats;
  if (plan.occupants.length < min) return refuse('seat-count', hostText.seatCount(min, max));
  if (plan.series?.kind !== 'winnerStays') return parse(setupSchema, plan);
  const queue = queueOf(plan, guests);
  if (queue.length === 0) return refuse('empty-queue', partyText.emptyQueue);
  if (queue.length > MAX_QUEUE) return refuse('long-queue', partyText.longQueue(MAX_QUEUE));
  return parse(setupSchema, { ...plan, series: { ...plan.series, queue } });
}

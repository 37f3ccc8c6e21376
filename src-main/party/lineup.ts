import type { Plan } from '@shared/contract/party';
import type { Occupant } from '@shared/contract/snapshot';
import { MAX_QUEUE, setupSchema, type TableSetup } from '@shared/contract/tables';
import type { Seat } from '@shared/games/types';
import { at, maxBy, range } from '@shared/lists';
import { isTheirs } from '@shared/party';
import { refuse, type Result } from '@shared/result';
import { hostText } from '@shared/text/host';
import { partyText } from '@shared/text/party';
import { parse } from '@shared/validation';
import { games } from '../games/registry';
import { occupantOf, withFaces } from './faces';
import type { Guest } from './record';

/** The guests, and whether each one's phone is connected. */
export interface Crowd {
  guests: readonly Guest[];
  isHere(name: string): boolean;
}

/** A guest's `run` once the game at the party's table is over. */
export const runAfter = ({ seat, run }: Guest): number =>
  seat === null ? Math.min(run, 0) - 1 : Math.max(run, 0) + 1;

/** Those who want a seat and have none: whoever has sat out longest first, and then in the order they came. */
const waitingFor = (occupants: readonly Occupant[], guests: readonly Guest[], watching: string[]): Guest[] =>
  guests
    .filter(({ name }) => !watching.includes(name) && !occupants.some((other) => isTheirs(other, name)))
    .sort((a, b) => a.run - b.run);

const runOf = (occupant: Occupant, guests: readonly Guest[]): number | undefined =>
  guests.find(({ name }) => isTheirs(occupant, name))?.run;

/** The last of the seats whose guest has played the most games in a row. `otherwise` is the run of any other seat. */
const mostPlayed = (occupants: Occupant[], guests: readonly Guest[], otherwise: number): Seat =>
  maxBy(range(occupants.length).reverse(), (seat) => runOf(at(occupants, seat), guests) ?? otherwise);

/** Where every seat is a person's, one who has sat out takes over. A phone that is away puts nobody out. */
function takeTurn(occupants: Occupant[], guest: Guest, { guests, isHere }: Crowd): void {
  const seat = mostPlayed(occupants, guests, -Infinity);
  const isDue = guest.run <= 0 && guest.run < (runOf(at(occupants, seat), guests) ?? -Infinity);
  if (isDue && isHere(guest.name)) occupants[seat] = occupantOf(guest);
}

const lastBot = (occupants: Occupant[]): number => occupants.findLastIndex(({ kind }) => kind === 'bot');

/** Seats the guests who want to play. A bot gives up its seat to a guest. */
export function fitPlan(plan: Plan, crowd: Crowd): Plan {
  const { guests } = crowd;
  const { min, max } = games[plan.game].seats;
  const names = guests.map(({ name }) => name);
  const watching = names.filter((name) => plan.watching.includes(name));
  const willing = new Set(names.filter((name) => !watching.includes(name)));
  const occupants = plan.occupants.filter(({ kind, name }) => kind !== 'guest' || willing.delete(name));
  while (occupants.length > max)
    occupants.splice(lastBot(occupants) >= 0 ? lastBot(occupants) : mostPlayed(occupants, guests, 0), 1);

  const queued = plan.series?.kind === 'winnerStays';
  for (const guest of waitingFor(occupants, guests, watching)) {
    if (occupants.length < (queued ? min : max)) occupants.push(occupantOf(guest));
    else if (queued) break;
    else if (lastBot(occupants) >= 0) occupants[lastBot(occupants)] = occupantOf(guest);
    else takeTurn(occupants, guest, crowd);
  }
  return { ...plan, occupants: withFaces(occupants, guests), watching };
}

/** Lets latecomers into a rematch. Unlike the lobby it takes a bot's seat first, so that it stays the same game. */
export function fitRematch(
  { game, occupants: seated, watching }: Pick<Plan, 'game' | 'occupants' | 'watching'>,
  crowd: Crowd,
): Occupant[] {
  const { guests } = crowd;
  const occupants = [...seated];
  for (const guest of waitingFor(occupants, guests, watching)) {
    const free = occupants.findLastIndex((one) => one.kind !== 'person' && runOf(one, guests) === undefined);
    if (free >= 0) occupants[free] = occupantOf(guest);
    else if (occupants.length < games[game].seats.max) occupants.push(occupantOf(guest));
    else takeTurn(occupants, guest, crowd);
  }
  return occupants;
}

/** Who waits for a turn where the winner stays on. */
export const queueOf = ({ series, occupants, watching }: Plan, guests: readonly Guest[]): Occupant[] =>
  series?.kind === 'winnerStays'
    ? [...waitingFor(occupants, guests, watching).map(occupantOf), ...series.queue]
    : [];

export function setupOf(plan: Plan, guests: readonly Guest[]): Result<TableSetup> {
  const { min, max } = games[plan.game].seats;
  if (plan.occupants.length < min) return refuse('seat-count', hostText.seatCount(min, max));
  if (plan.series?.kind !== 'winnerStays') return parse(setupSchema, plan);
  const queue = queueOf(plan, guests);
  if (queue.length === 0) return refuse('empty-queue', partyText.emptyQueue);
  if (queue.length > MAX_QUEUE) return refuse('long-queue', partyText.longQueue(MAX_QUEUE));
  return parse(setupSchema, { ...plan, series: { ...plan.series, queue } });
}

import type { Occupant } from '@shared/contract/snapshot';
import { renamed } from '@shared/party';
import type { PartyRecord } from './record';

/** Gives a guest another name wherever the party remembers them. Guests and polls keep their identity. */
export function renameIn(record: PartyRecord, from: string, to: string): void {
  const name = (old: string): string => (old === from ? to : old);
  const occupant = (old: Occupant): Occupant => renamed(old, from, to);
  const { plan } = record;

  for (const guest of [...record.guests, ...record.departed]) guest.name = name(guest.name);
  plan.occupants = plan.occupants.map(occupant);
  plan.watching = plan.watching.map(name);
  if (plan.series?.kind === 'winnerStays') plan.series.queue = plan.series.queue.map(occupant);
  for (const poll of record.audience.flatMap(({ polls }) => polls))
    poll.picks = poll.picks.map(([picker, choice]) => [name(picker), choice]);
  for (const game of record.evening) {
    for (const who of ['players', 'winners', 'seers'] as const) game[who] = game[who].map(occupant);
    for (const highlight of game.highlights) highlight.by = highlight.by.map(occupant);
  }
}

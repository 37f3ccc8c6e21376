import type { Occupant } from './contract/snapshot';

/**
 * By seat, the profile whose game this is, or null. Where no seat speaks of profiles, as in a game from before
 * there were any, the first person at the table is `heir`.
 */
export function profilesAt(occupants: readonly Occupant[], heir: string | undefined): (string | null)[] {
  const named = occupants.map((occupant) => (occupant.kind === 'person' ? occupant.profile : undefined));
  const inherited = named.every((profile) => profile === undefined)
    ? occupants.findIndex(({ kind }) => kind === 'person')
    : -1;
  return named.map((profile, seat) => (seat === inherited ? heir : profile) ?? null);
}

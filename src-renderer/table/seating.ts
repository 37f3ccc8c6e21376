import type { TableSnapshot } from '@shared/contract/snapshot';
import type { Seat, Viewer } from '@shared/games/types';

/** Whose screen this is. `shared` makes the host's screen public even with one person at it. */
export type Access = { kind: 'host'; shared: boolean } | { kind: 'guest'; seat: Seat | null };

export function localSeatsOf(snapshot: TableSnapshot, access: Access): Seat[] {
  if (access.kind === 'host')
    return snapshot.seats.flatMap(({ occupant }, seat) => (occupant.kind === 'person' ? seat : []));
  return access.kind === 'guest' && access.seat !== null ? [access.seat] : [];
}

export function isSharedScreen(snapshot: TableSnapshot, access: Access): boolean {
  return access.kind === 'host' && (access.shared || localSeatsOf(snapshot, access).length > 1);
}

/** The people at a shared screen who owe a secret answer, and so must come through the curtain. */
export function waitingBehindCurtain(snapshot: TableSnapshot, access: Access): Seat[] {
  if (!isSharedScreen(snapshot, access)) return [];
  return localSeatsOf(snapshot, access).filter((seat) => {
    const prompt = snapshot.seats[seat]?.prompt;
    return prompt?.due && prompt.secret;
  });
}

/** The seat that the screen shows when nobody has asked for one. A shared screen never turns to a secret by itself. */
export function naturalViewer(snapshot: TableSnapshot, access: Access): Viewer {
  const local = localSeatsOf(snapshot, access);
  if (!isSharedScreen(snapshot, access)) return local[0] ?? null;
  const promptOf = (seat: Seat) => snapshot.seats[seat]?.prompt;
  const open = local.filter((seat) => promptOf(seat) && !promptOf(seat)?.secret);
  const due = open.filter((seat) => promptOf(seat)?.due);
  if (due.length === 0 && waitingBehindCurtain(snapshot, access).length > 0) return null;
  const candidates = due.length > 0 ? due : open;
  return candidates.find((seat) => seat === snapshot.viewer) ?? candidates[0] ?? null;
}

import type { Explanation } from '@shared/games/generals/advice';
import { claimOf, wordsOf, type Claim } from '@shared/games/generals/claims';
import type { GeneralsView, Turn } from '@shared/games/generals/contract';
import { placementsOf } from '@shared/games/generals/turns';
import { COACH as text } from '@shared/text/generals-coach';
import { turnWords } from '@shared/text/generals-line';
import { claimsOf, tacticsIn } from '../tactics';
import { outlookOf } from './outlook';
import { isCornered, pointsOf, reasonsAmong, sketchOf } from './points';
import { sequelOf } from './sequel';
import { listenerOf, moversParatrooper, seatOf } from './viewer';

/** Under this chance, the coach says that the game is nearly lost. */
const BLEAK = 0.12;

/** All that the viewer can tell about a turn. Another seat's is judged by the open table alone. */
export function claimsFor(view: GeneralsView, turn: Turn): Claim[] {
  const claims = claimsOf(view.position, moversParatrooper(view), turn);
  return view.position.mover === seatOf(view) ? [...claims, ...outlookOf(view, turn, claims)] : claims;
}

/** Why the mover should play `turn`, which leaves their side this `chance`. */
export function explain(view: GeneralsView, turn: Turn, chance: number): Explanation {
  const { position } = view;
  const isOwn = position.mover === seatOf(view);
  const claims = claimsFor(view, turn);
  const isBleak = isOwn && chance < BLEAK && !isCornered(claims) && !claimOf(claims, 'wins');
  const points = pointsOf(isOwn ? reasonsAmong(claims, isBleak) : sketchOf(claims), view);
  const placed = placementsOf(position, moversParatrooper(view), turn);
  return {
    summary: turnWords({ seat: position.mover, placed, discards: turn.discards }, listenerOf(view), isOwn),
    reason: isBleak ? `${text.bleak} ${wordsOf(points)}` : wordsOf(points),
    points,
    tactics: tacticsIn(
      points.map(({ claim }) => claim),
      position,
      turn,
    ),
    line: sequelOf(view, turn, isBleak),
  };
}

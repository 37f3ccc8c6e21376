// What was wrong with a turn, found by setting it beside a better one.
import { without, type Card } from '@shared/games/generals/cards';
import { claimOf, type Claim } from '@shared/games/generals/claims';
import type { GeneralsView, Position, Turn } from '@shared/games/generals/contract';
import { sideOf } from '@shared/games/generals/sides';
import { applyTurn } from '@shared/games/generals/turns';
import { claimsOf } from '../tactics';
import { bestGainAmong } from '../tactics/ways';
import { exposure, likelyParatroopers, winningParatroopers } from './outlook';
import { sketchOf } from './points';
import { moversParatrooper, seatOf, viewersKnowledge } from './viewer';

const QUIET: Claim['kind'][] = ['builds', 'harmless', 'buries'];

/** What the next player can do after the turn, and could not after the better one. */
function openings(view: GeneralsView, after: Position, afterBetter: Position): Claim[] {
  const side = sideOf(after.rules, after.mover);
  const exposed = exposure(after, moversParatrooper({ ...view, position: after }));
  if (exposed.length > 0) return exposed;
  const gain = bestGainAmong({ ...after, recruits: [] }, side, without(after.bootCamp, afterBetter.bootCamp));
  if (gain) return [{ kind: 'leaves', side, ...gain }];
  if (view.position.mover !== seatOf(view) || !after.paratroopers[after.mover]) return [];
  const feared = winningParatroopers(after, likelyParatroopers(after.mover, viewersKnowledge(view)));
  const cards = without(feared, winningParatroopers(afterBetter, feared));
  return cards.length > 0 ? [{ kind: 'ambush', side, cards }] : [];
}

export function faultsOf(view: GeneralsView, turn: Turn, paratrooper: Card | null, better: Turn): Claim[] {
  const { position } = view;
  const claims = claimsOf(position, paratrooper, turn);
  const [effect, other] = [applyTurn(position, paratrooper, turn), applyTurn(position, paratrooper, better)];
  if (effect.winner !== null) return sketchOf(claims);
  const own = sideOf(position.rules, position.mover);
  if (other.winner === own) return [{ kind: 'overlooks', side: own }];

  const ownCards = effect.placed
    .filter(({ card, side }) => !other.placed.some((it) => it.card === card && it.side === side))
    .map(({ card }) => card);
  const differing = claims.filter((claim) => 'card' in claim && ownCards.includes(claim.card));
  const conceded = claimOf(differing, 'concedes');
  const grave = [...(conceded ? [conceded] : []), ...openings(view, effect.position, other.position)];
  const missed = !claimOf(claims, 'leads') && claimOf(claimsOf(position, paratrooper, better), 'leads');
  if (missed && !effect.placed.some(({ card, side }) => card === missed.card && side === own))
    return [{ kind: 'passes', card: missed.card, side: own }, ...grave.slice(-1)];
  if (grave.length > 0) return grave;
  const quiet = differing.filter(({ kind }) => QUIET.includes(kind));
  const spent = effect.placed.find(
    (it) => it.paratrooper && quiet.some((claim) => 'card' in claim && claim.card === it.card),
  );
  if (spent && !claimOf(claims, 'leads')) return [{ kind: 'spends', card: spent.card, side: own }];
  return quiet.length > 0 ? quiet : sketchOf(claims);
}

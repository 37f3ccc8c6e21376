// Names what a turn does, from nothing but the open table and the mover's own Paratrooper.
import { isGeneral, type Card } from '@shared/games/generals/cards';
import { claimOf, type Claim } from '@shared/games/generals/claims';
import type { Position, Turn } from '@shared/games/generals/contract';
import { suitsLed } from '@shared/games/generals/fronts';
import { sideOf } from '@shared/games/generals/sides';
import { TACTICS, type Tactic } from '@shared/games/generals/tactics';
import { applyTurn, commandingSides } from '@shared/games/generals/turns';
import { cardClaims } from './cards';
import { poisonFor, recruitsKeptOut, threatDefused, threatsAgainst, threatsBy } from './threats';

/** A cut that wins nothing at once is a tactic only if it is this deep. */
const DEEP_CUT = 4;

/** The threats that a turn meets, what its cards do, and the threats that it makes. */
export function claimsOf(position: Position, paratrooper: Card | null, turn: Turn): Claim[] {
  const { rules, mover } = position;
  const own = sideOf(rules, mover);
  const effect = applyTurn(position, paratrooper, turn);
  const { winner, fronts, position: after } = effect;
  const cards = cardClaims(position, effect, turn.discards);
  if (winner !== null) return [...cards, { kind: 'wins', side: winner, suits: suitsLed(fronts, winner) }];

  const threats = threatsAgainst(position);
  const met = [
    ...threats,
    ...cards,
    ...recruitsKeptOut(position, after),
    ...threatDefused(claimOf(threats, 'threat'), after),
  ];
  if (commandingSides(rules, fronts).includes(own))
    return [...met, { kind: 'commands', suits: suitsLed(fronts, own) }];
  // In a team it is the partner who moves next, and who cannot play this Paratrooper.
  const kept = after.paratroopers[mover] && rules.seatCount === rules.sideCount ? paratrooper : null;
  return [...met, ...poisonFor(own, after), ...threatsBy(own, after, kept)];
}

/** The tactics that a turn's claims amount to. */
export function tacticsIn(claims: readonly Claim[], position: Position, turn: Turn): Tactic[] {
  const own = sideOf(position.rules, position.mover);
  const [leads, ousts] = [claimOf(claims, 'leads'), claimOf(claims, 'ousts')];
  const [wins, threatens] = [claimOf(claims, 'wins'), claimOf(claims, 'threatens')];
  if (wins && wins.side !== own) return [];
  const danger = claimOf(claims, 'threat') ?? claimOf(claims, 'last-stand');
  const denied = claims.flatMap((claim) => (claim.kind === 'denies' ? [claim.card] : []));
  const buried = claimOf(claims, 'buries')?.card;
  const topples = ousts !== undefined && ousts.gainer !== null;
  const finishes = (wins ?? claimOf(claims, 'commands')) !== undefined;
  const dropsToWin = (turn.take === 'paratrooper' && leads) || (turn.give === 'paratrooper' && topples);

  const found: Record<Tactic, unknown> = {
    'poisoned-camp': claimOf(claims, 'poison'),
    'double-threat': threatens?.isDouble,
    'waiting-move': claimOf(claims, 'waits')?.cards.length,
    demotion: topples && isGeneral(ousts.card),
    'fourth-soldier':
      ousts && !isGeneral(ousts.card) && (topples || (!wins && ousts.from - ousts.to >= DEEP_CUT)),
    'paratrooper-finish':
      (finishes && dropsToWin) || threatens?.ways.some(({ placed }) => placed.some((it) => it.paratrooper)),
    'two-fronts': leads && ousts?.gainer === own,
    outrank: leads && leads.size === leads.against,
    burial: buried && denied.includes(buried),
    'denied-general': denied.some(isGeneral),
    'denied-soldier': denied.some((card) => !isGeneral(card)),
    counterattack: danger && (leads?.from === danger.side || (topples && ousts.side === danger.side)),
    'new-army': leads?.isNewArmy,
  };
  return TACTICS.filter((tactic) => found[tactic]);
}

/** The tactics of a legal turn, the most telling first. */
export const tacticsOf = (position: Position, paratrooper: Card | null, turn: Turn): Tactic[] =>
  tacticsIn(claimsOf(position, paratrooper, turn), position, turn);

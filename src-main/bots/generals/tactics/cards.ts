// What each card of a turn does in its own suit.
import { isGeneral, SUITS, suitOf, valueOf, type Card } from '@shared/games/generals/cards';
import type { CardClaim } from '@shared/games/generals/claims';
import type { Front, Placement, Position, Side } from '@shared/games/generals/contract';
import { frontsOf } from '@shared/games/generals/fronts';
import { rivalsOf, sideOf } from '@shared/games/generals/sides';
import { armiesAfter, discardChoices, type TurnEffect } from '@shared/games/generals/turns';
import { at } from '@shared/lists';
import { gainWith } from './ways';

/** A placed card, with its suit before and after. */
interface Change extends Placement {
  before: Front;
  after: Front;
  dropped: Card | undefined;
}

const rivalSize = ({ forces }: Front, side: Side): number =>
  Math.max(0, ...forces.filter((force, each) => each !== side && force.isArmy).map(({ size }) => size));

function changesOf(position: Position, placed: Placement[], discards: Card[]): Change[] {
  const dropsFor = (some: Placement[]) =>
    discards.filter((drop) => discardChoices(position, some).flat().includes(drop));
  const frontAfter = (count: number, card: Card): Front => {
    const soFar = placed.slice(0, count);
    return at(frontsOf(armiesAfter(position, soFar, dropsFor(soFar))), SUITS.indexOf(suitOf(card)));
  };
  return placed.map((placement, index) => ({
    ...placement,
    before: frontAfter(index, placement.card),
    after: frontAfter(index + 1, placement.card),
    dropped: dropsFor([placement])[0],
  }));
}

function takeClaim({ card, side, before, after, dropped }: Change): CardClaim {
  const [old, now] = [at(before.forces, side), at(after.forces, side)];
  const facts = { card, side, size: now.size, against: rivalSize(after, side) };
  if (after.leader === side && before.leader !== side)
    return { kind: 'leads', ...facts, from: before.leader, isNewArmy: !old.isArmy };
  if (dropped && valueOf(dropped) >= valueOf(card)) return { kind: 'builds', ...facts, state: 'spare' };
  if (dropped && isGeneral(card)) return { kind: 'builds', ...facts, state: 'senior' };
  if (!now.isArmy) return { kind: 'builds', ...facts, state: now.general ? 'no-soldier' : 'no-general' };
  return { kind: 'builds', ...facts, state: after.leader === side ? 'ahead' : 'behind' };
}

function giveClaim({ card, side, before, after, dropped }: Change): CardClaim {
  const [old, now] = [at(before.forces, side), at(after.forces, side)];
  if (dropped === card) return { kind: 'buries', card, side };
  if (dropped && valueOf(dropped) > valueOf(card)) {
    const gainer = after.leader === before.leader ? null : after.leader;
    return { kind: 'ousts', card, side, dropped, from: old.size, to: now.size, gainer };
  }
  if (after.leader === side && before.leader !== side)
    return { kind: 'concedes', card, side, size: now.size };
  const withArmy = after.leader === side ? 'theirs' : 'behind';
  const why = now.isArmy ? withArmy : now.general ? 'no-soldier' : 'no-general';
  return { kind: 'harmless', card, side, why, size: now.size, against: rivalSize(after, side) };
}

/** A card is denied only if the rival is left no other way to that suit in Boot Camp. */
function denial(position: Position, after: Position, { card, paratrooper }: Change): CardClaim[] {
  if (paratrooper) return [];
  const others = after.bootCamp.filter((other) => suitOf(other) === suitOf(card));
  const suit = SUITS.indexOf(suitOf(card));
  for (const side of rivalsOf(position.rules, sideOf(position.rules, position.mover))) {
    const gain = gainWith(position, side, card);
    if (!gain || at(frontsOf(after.armies), suit).leader === side) continue;
    if (others.some((other) => gainWith(after, side, other))) continue;
    const use = at(gain.way.placed, 0).side === side ? 'take' : 'give';
    return [{ kind: 'denies', card, side, use, isDecisive: gain.isDecisive }];
  }
  return [];
}

export function cardClaims(position: Position, effect: TurnEffect, discards: Card[]): CardClaim[] {
  const own = sideOf(position.rules, position.mover);
  return changesOf(position, effect.placed, discards).flatMap((change) => [
    change.side === own ? takeClaim(change) : giveClaim(change),
    ...(effect.winner === null ? denial(position, effect.position, change) : []),
  ]);
}

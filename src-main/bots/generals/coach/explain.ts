import { isGeneral, SUITS, suitOf, valueOf, type Card } from '@shared/games/generals/cards';
import type { Front, GeneralsView, Placement, Position, Side, Turn } from '@shared/games/generals/contract';
import { frontsOf } from '@shared/games/generals/fronts';
import { rivalsOf, sideOf } from '@shared/games/generals/sides';
import {
  applyTurn,
  armiesAfter,
  commandingSides,
  discardChoices,
  type TurnEffect,
} from '@shared/games/generals/turns';
import { at, maxBy } from '@shared/lists';
import { COACH as text, type GiveEffect, type TakeEffect } from '@shared/text/generals-coach';

/** Below this share of safe turns, the danger is the first thing to say. */
const FEW_SAFE_TURNS = 0.4;

const frontOf = (armies: Card[][], card: Card): Front => at(frontsOf(armies), SUITS.indexOf(suitOf(card)));

/** A placed card, with its suit before and after. */
interface Change extends Placement {
  before: Front;
  after: Front;
  dropped: Card | undefined;
}

/** Whether a rival would have gained the lead by taking this Boot Camp card. */
function temptsRival(position: Position, { card, side, before, paratrooper }: Change): boolean {
  return (
    !paratrooper &&
    rivalsOf(position.rules, side).some((rival) => {
      const placed = [{ card, side: rival, paratrooper }];
      const drops = discardChoices(position, placed).map((choices) =>
        maxBy(choices, (each) => -valueOf(each)),
      );
      return before.leader !== rival && frontOf(armiesAfter(position, placed, drops), card).leader === rival;
    })
  );
}

function takeEffect(position: Position, change: Change): TakeEffect {
  const { card, side, before, after, dropped } = change;
  if (after.leader === side && before.leader !== side) return 'leads';
  if (temptsRival(position, change)) return 'blocks';
  if (dropped === card) return 'denies';
  const [old, now] = [at(before.forces, side), at(after.forces, side)];
  if (isGeneral(card)) return old.general ? 'promotes' : now.isArmy ? 'completes' : 'commands';
  if (after.leader === side) return 'widens';
  return now.general ? 'closes' : 'musters';
}

function giveEffect({ card, side, before, after, dropped }: Change, own: Side): GiveEffect {
  if (after.leader !== before.leader) {
    if (after.leader === own) return 'topples';
    if (after.leader === side) return before.leader === null ? 'concedes' : 'overtakes';
  }
  if (dropped) return dropped === card ? 'wastes' : 'weakens';
  if (after.leader === side) return 'alreadyTheirs';
  const force = at(after.forces, side);
  return force.isArmy ? 'stillBehind' : force.general ? 'noSoldiers' : 'noGeneral';
}

/** The take is judged alone and the give on top of it, so that each gets the credit for its own work. */
function changesOf(view: GeneralsView, turn: Turn, placed: Placement[]): Change[] {
  const { position } = view;
  const frontAfter = (count: number, card: Card): Front => {
    const soFar = placed.slice(0, count);
    const drops = turn.discards.filter((drop) => discardChoices(position, soFar).flat().includes(drop));
    return frontOf(armiesAfter(position, soFar, drops), card);
  };
  return placed.map((placement, index) => ({
    ...placement,
    before: frontAfter(index, placement.card),
    after: frontAfter(index + 1, placement.card),
    dropped: turn.discards.find((drop) => discardChoices(position, [placement]).flat().includes(drop)),
  }));
}

function reasonFor(view: GeneralsView, turn: Turn, effect: TurnEffect, safeShare: number): string {
  const { rules, mover } = view.position;
  const own = sideOf(rules, mover);
  const led = effect.fronts.filter(({ leader }) => leader === own).map(({ suit }) => suit);
  if (effect.winner === own) return text.wins(led);
  if (effect.winner !== null) return text.lost;
  if (safeShare === 0) return text.cornered;

  const clauses = changesOf(view, turn, effect.placed).map((change) =>
    change.side === own
      ? text.take[takeEffect(view.position, change)](change.card)
      : text.give[giveEffect(change, own)](change.card),
  );
  if (view.threats.some((side) => side !== own)) return text.because(clauses, 'lastStand');
  if (commandingSides(rules, effect.fronts).includes(own)) return text.because(clauses, 'threatens');
  if (safeShare < FEW_SAFE_TURNS) return text.because(clauses, 'danger');
  return text.because(clauses, turn.take === null || turn.give === null ? 'waits' : 'calm');
}

/** A turn and its point in words. `safeShare` is the share of turns that leave the next player no win in sight. */
export function explain(
  view: GeneralsView,
  turn: Turn,
  safeShare: number,
): { summary: string; reason: string } {
  const { position, paratrooper } = view;
  const effect = applyTurn(position, paratrooper, turn);
  const { sideCount } = position.rules;
  const own = sideOf(position.rules, position.mover);
  const steps = effect.placed.map(({ card, side, paratrooper: dropped }) => {
    if (side === own) return text.takeStep(card, dropped);
    const rival = sideCount === 2 ? 'only' : side === (own + 1) % sideCount ? 'next' : 'previous';
    return text.giveStep(card, dropped, rival);
  });
  return { summary: text.summary(steps, turn.discards), reason: reasonFor(view, turn, effect, safeShare) };
}

import { at, range } from '../../lists';
import { isGeneral, suitOf, without, type Card } from './cards';
import type { Front, LegalTurn, Origin, Placement, Position, Rules, Side, Turn } from './contract';
import { frontsLed, frontsOf } from './fronts';
import { rivalsOf, sideOf } from './sides';

/** A turn before its discards are chosen. */
export type Play = Omit<Turn, 'discards'>;

export interface TurnEffect {
  /** Unless the turn won, New Recruits have moved up, and the cards that replace them are yet to be drawn. */
  position: Position;
  placed: Placement[];
  fronts: Front[];
  winner: Side | null;
}

/** The cards that a play puts down. `paratrooper` is the mover's own. */
export function placementsOf(position: Position, paratrooper: Card | null, play: Play): Placement[] {
  const place = (origin: Origin | null, side: Side | null): Placement[] => {
    const card = origin === 'paratrooper' ? paratrooper : origin;
    return card === null || side === null ? [] : [{ card, side, paratrooper: origin === 'paratrooper' }];
  };
  return [...place(play.take, sideOf(position.rules, position.mover)), ...place(play.give, play.target)];
}

/** For each card that overfills its army, the cards of which one must go. */
export function discardChoices({ armies, rules }: Position, placed: readonly Placement[]): Card[][] {
  return placed.flatMap(({ card, side }) => {
    const peers = at(armies, side).filter(
      (other) => suitOf(other) === suitOf(card) && isGeneral(other) === isGeneral(card),
    );
    return peers.length < (isGeneral(card) ? 1 : rules.soldierLimit) ? [] : [[...peers, card]];
  });
}

export function armiesAfter(
  { armies }: Position,
  placed: readonly Placement[],
  discards: readonly Card[],
): Card[][] {
  return armies.map((cards, side) => {
    const arrivals = placed.filter((placement) => placement.side === side).map(({ card }) => card);
    return without([...cards, ...arrivals], discards);
  });
}

/** The sides that lead enough fronts to win. */
export const commandingSides = (rules: Rules, fronts: readonly Front[]): Side[] =>
  range(rules.sideCount).filter((side) => frontsLed(fronts, side) >= rules.frontsToWin);

function winnerAfter(before: Position, fronts: readonly Front[]): Side | null {
  const { rules } = before;
  const own = sideOf(rules, before.mover);
  const rivals = rivalsOf(rules, own);
  const commanding = commandingSides(rules, fronts);
  if (commanding.length === 0) return null;
  if (!rules.lastStand) return [own, ...rivals].find((side) => commanding.includes(side)) ?? null;
  const threats = commandingSides(rules, frontsOf(before.armies));
  return rivals.find((side) => threats.includes(side) && commanding.includes(side)) ?? null;
}

function playsOf({ rules, bootCamp, mover }: Position, hasParatrooper: boolean): Play[] {
  const rivals = rivalsOf(rules, sideOf(rules, mover));
  const pairs = bootCamp.flatMap((take) =>
    without(bootCamp, [take]).map((give): [Origin | null, Origin | null] => [take, give]),
  );
  if (hasParatrooper) {
    for (const other of rules.airdrop ? bootCamp : [null])
      pairs.push(['paratrooper', other], [other, 'paratrooper']);
  }
  return pairs.flatMap(([take, give]) =>
    (give === null ? [null] : rivals).map((target) => ({ take, give, target })),
  );
}

const oneFromEach = (groups: readonly Card[][]): Card[][] =>
  groups.reduce<Card[][]>(
    (picks, group) => picks.flatMap((pick) => group.map((card) => [...pick, card])),
    [[]],
  );

/** Every turn open to the mover, each choice of discards apart. */
export function legalTurns(position: Position, paratrooper: Card | null): LegalTurn[] {
  const own = sideOf(position.rules, position.mover);
  return playsOf(position, paratrooper !== null).flatMap((play) => {
    const placed = placementsOf(position, paratrooper, play);
    return oneFromEach(discardChoices(position, placed)).map((discards): LegalTurn => {
      const fronts = frontsOf(armiesAfter(position, placed, discards));
      const winner = winnerAfter(position, fronts);
      const result = winner === null ? null : winner === own ? 'win' : 'loss';
      return { turn: { ...play, discards }, result, fronts };
    });
  });
}

/** New Recruits take the places that were emptied, the first recruit first. */
function moveUp({ bootCamp, recruits }: Position, used: readonly Card[]) {
  const waiting = [...recruits];
  const filled = bootCamp.flatMap((card) => (used.includes(card) ? waiting.splice(0, 1) : [card]));
  return { bootCamp: filled, recruits: waiting };
}

/** Plays a legal turn, as far as it goes without the deck. */
export function applyTurn(before: Position, paratrooper: Card | null, turn: Turn): TurnEffect {
  const placed = placementsOf(before, paratrooper, turn);
  const used = placed.map(({ card }) => card);
  const dropped = placed.some((placement) => placement.paratrooper);
  const armies = armiesAfter(before, placed, turn.discards);
  const fronts = frontsOf(armies);
  const winner = winnerAfter(before, fronts);
  const position: Position = {
    ...before,
    ...(winner === null ? moveUp(before, used) : { bootCamp: without(before.bootCamp, used) }),
    armies,
    discard: [...before.discard, ...turn.discards],
    paratroopers: before.paratroopers.map((held, seat) => held && !(dropped && seat === before.mover)),
    mover: (before.mover + 1) % before.rules.seatCount,
    turnsPlayed: before.turnsPlayed + 1,
  };
  return { position, placed, fronts, winner };
}

/** Whether `turn` holds every part of `partial`. */
export const extendsTurn = (turn: Turn, partial: Turn): boolean =>
  (partial.take === null || partial.take === turn.take) &&
  (partial.give === null || partial.give === turn.give) &&
  (partial.target === null || partial.target === turn.target) &&
  partial.discards.every((card) => turn.discards.includes(card));

/** The order of the discards does not matter. */
export const sameTurn = (one: Turn, other: Turn): boolean =>
  extendsTurn(one, other) && extendsTurn(other, one);

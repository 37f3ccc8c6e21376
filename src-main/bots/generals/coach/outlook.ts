// The claims about a turn that look past the open table: at every other turn, and at the cards still hidden.
import { isGeneral, suitOf, type Card } from '@shared/games/generals/cards';
import { claimOf, type Claim } from '@shared/games/generals/claims';
import type { GeneralsView, Position, Side, Turn } from '@shared/games/generals/contract';
import { frontsOf } from '@shared/games/generals/fronts';
import { isProvable } from '@shared/games/generals/puzzles';
import { sideOf } from '@shared/games/generals/sides';
import { applyTurn, legalTurns, placementsOf, sameTurn } from '@shared/games/generals/turns';
import { maxBy } from '@shared/lists';
import type { Board } from '../engine/board';
import { cardOf, NOBODY } from '../engine/cards';
import { giveOf, MoveList, takeOf, targetOf, type Move } from '../engine/moves';
import { turnOf, type Knowledge } from '../knowledge';
import { solutionsOf } from '../proof/prove';
import { canWin, turnsOf, wins } from '../proof/replies';
import { passedOver } from '../reading/paratrooper';
import { gainWith, winningWays } from '../tactics/ways';
import { cardsToCome, moversParatrooper, seatOf, viewersKnowledge } from './viewer';

const sensible = new MoveList('sensible');

/** The turns that win in two, among those that no other discard betters. */
export function forcedWins(knowledge: Knowledge): Move[] {
  if (!isProvable(knowledge.board.rules)) return [];
  const solutions = solutionsOf(knowledge, 'win-in-two');
  return sensible
    .fill(knowledge.board)
    .toArray()
    .filter((move) => solutions.includes(move));
}

/** Where every turn loses, the one that leaves the next player the fewest ways to win. */
export function mostStubborn({ board }: Knowledge): Move {
  const after = board.clone();
  return maxBy(sensible.fill(board).toArray(), (move) =>
    after.copy(board).play(move).winner === NOBODY ? -winsOpen(after) : -Infinity,
  );
}

export const winsOpen = (board: Board): number => turnsOf(board).filter((move) => wins(board, move)).length;

function escapes({ board }: Knowledge): Claim {
  const [all, safe] = [new Set<string>(), new Set<string>()];
  const after = board.clone();
  for (const move of sensible.fill(board).toArray()) {
    const play = [takeOf(move), giveOf(move), targetOf(move)].join();
    const { winner } = after.copy(board).play(move);
    all.add(play);
    if (winner === NOBODY ? !canWin(after) : winner === board.side) safe.add(play);
  }
  return { kind: 'escapes', safe: safe.size, total: all.size };
}

/** The next player's win at once, in its fewest cards. */
export function exposure(after: Position, paratrooper: Card | null): Claim[] {
  const side = sideOf(after.rules, after.mover);
  const win = legalTurns(after, paratrooper).find(({ result }) => result === 'win');
  if (!win) return [];
  const placed = placementsOf(after, paratrooper, win.turn);
  const [way] = winningWays(
    after,
    side,
    placed.flatMap((it) => (it.paratrooper ? [] : it.card)),
    paratrooper,
  );
  return way ? [{ kind: 'exposed', side, way }] : [];
}

/** Those of `cards` with which, as their Paratrooper, the mover would win at once. */
export const winningParatroopers = (position: Position, cards: Card[]): Card[] =>
  cards.filter(
    (card) =>
      (position.rules.airdrop || gainWith(position, sideOf(position.rules, position.mover), card)) &&
      legalTurns(position, card).some(
        ({ turn, result }) => result === 'win' && [turn.take, turn.give].includes('paratrooper'),
      ),
  );

/** The cards that a seat may be holding. One that would have won for it before is left out. */
export function likelyParatroopers(seat: number, knowledge: Knowledge): Card[] {
  const unlikely = passedOver(seat, knowledge);
  return knowledge.suspects.filter((card) => !unlikely.has(card)).map(cardOf);
}

function ambush(after: Position, knowledge: Knowledge): Claim[] {
  if (!after.paratroopers[after.mover]) return [];
  const cards = winningParatroopers(after, likelyParatroopers(after.mover, knowledge));
  return cards.length > 0 ? [{ kind: 'ambush', side: sideOf(after.rules, after.mover), cards }] : [];
}

function hopes(own: Side, after: Position, toCome: Card[]): Claim[] {
  const side = sideOf(after.rules, after.mover);
  const deadly = toCome.filter((card) => gainWith(after, side, card)?.isDecisive);
  const open = frontsOf(after.armies).flatMap(({ suit, leader }) => (leader === null ? suit : []));
  const outs = toCome.filter((card) => gainWith(after, own, card));
  const comebacks = outs.filter((card) => !open.includes(suitOf(card)));
  const claims: Claim[] = deadly.length > 0 ? [{ kind: 'needs', side, cards: deadly }] : [];
  const isComeback = comebacks.length > 0;
  return outs.length > 0
    ? [...claims, { kind: 'outs', cards: isComeback ? comebacks : outs, isComeback }]
    : claims;
}

/** Where a general may come from, for soldiers who have none. */
function generalsFor(card: Card, after: Position, paratrooper: Card | null, toCome: Card[]): Claim[] {
  const suit = suitOf(card);
  const places = [
    ['paratrooper', paratrooper ? [paratrooper] : []],
    ['boot-camp', after.bootCamp],
    ['unseen', toCome],
  ] as const;
  for (const [where, pool] of places) {
    const cards = pool.filter((each) => isGeneral(each) && suitOf(each) === suit);
    if (cards.length > 0) return [{ kind: 'generals', where, suit, cards }];
  }
  return [];
}

/** For the viewer's own turn. `claims` are the tagger's. */
export function outlookOf(view: GeneralsView, turn: Turn, claims: readonly Claim[]): Claim[] {
  const { position } = view;
  const { position: after, winner } = applyTurn(position, moversParatrooper(view), turn);
  const knowledge = viewersKnowledge(view);
  if (winner !== null) return [escapes(knowledge)];
  const exposed = exposure(after, null);
  const isForced = forcedWins(knowledge).some((move) => sameTurn(turnOf(knowledge.board, move), turn));
  const toCome = cardsToCome(view);
  const builds = claimOf(claims, 'builds');
  const own = sideOf(position.rules, position.mover);
  const isWanted = (card: Card) => builds?.state === 'behind' && suitOf(card) === suitOf(builds.card);
  const overtaking = toCome.filter((card) => isWanted(card) && gainWith(after, own, card));
  const kept = after.paratroopers[seatOf(view)] ? view.paratrooper : null;
  return [
    escapes(knowledge),
    ...(isForced ? [{ kind: 'forced' } as const] : []),
    ...(exposed.length > 0 ? exposed : ambush(after, knowledge)),
    ...hopes(own, after, toCome),
    ...(overtaking.length > 0 ? [{ kind: 'overtakes', cards: overtaking } as const] : []),
    ...(builds?.state === 'no-general' ? generalsFor(builds.card, after, kept, toCome) : []),
  ];
}

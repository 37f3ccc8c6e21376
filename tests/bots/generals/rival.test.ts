import { describe, expect, test } from 'vitest';
import type { Card } from '@shared/games/generals/cards';
import type { Position, Turn as ReferenceTurn } from '@shared/games/generals/contract';
import { rulesFor } from '@shared/games/generals/sides';
import { applyTurn, legalTurns as referenceTurns } from '@shared/games/generals/turns';
import { at, range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { nameOf } from '../../../scripts/bench/rival/cards';
import { Evaluation, WON } from '../../../scripts/bench/rival/evaluation';
import { playMatch, type Entrant } from '../../../scripts/bench/rival/match';
import { Network } from '../../../scripts/bench/rival/network';
import { Rival, turnFor, type Budget } from '../../../scripts/bench/rival/player';
import {
  emptyPosition,
  isBasic,
  listMoves,
  MOST_MOVES,
  outOfPlay,
  play,
} from '../../../scripts/bench/rival/position';
import { turnKey, type Player, type Turn, type View } from '../../../scripts/bench/rival/protocol';
import { playGame } from '../../../scripts/bench/rival/referee';
import { armiesAfter, legalTurns, resultOf } from '../../../scripts/bench/rival/rules';
import { train } from '../../../scripts/bench/rival/training';
import { knownPosition } from '../../../scripts/bench/rival/worlds';

const randomPlayer: Entrant = (random) => ({
  name: 'random',
  draft: (offer) => random.pick(offer),
  move: (view) => random.pick(legalTurns(view)),
});

const views: View[] = [];
const recorder: Entrant = (random) => ({
  ...randomPlayer(random),
  move(view) {
    views.push(view);
    return randomPlayer(random).move(view);
  },
});
await playMatch(recorder, recorder, 10, 1);

const positionOf = (view: View): Position => ({
  rules: rulesFor(2),
  armies: [view.mine, view.theirs] as Card[][],
  bootCamp: view.bootCamp as Card[],
  recruits: view.recruits as Card[],
  discard: view.discard as Card[],
  deckSize: view.deckSize,
  paratroopers: [view.paratrooper !== null, view.theirParatrooper],
  mover: 0,
  turnsPlayed: 0,
});

const listed = new Map(
  views.map((view) => [view, referenceTurns(positionOf(view), view.paratrooper as Card | null)]),
);
const referenceFor = (view: View) => listed.get(view) ?? [];

function keyOf({ take, give, discards }: ReferenceTurn): string {
  if (take && give) return turnKey({ take, give, discards });
  return turnKey({ paratrooper: take ? 'self' : 'opponent', discards });
}

describe("the rival's rules", () => {
  test('are tried on wins, losses, double discards and a reshuffled deck', () => {
    const turns = views.flatMap(referenceFor);
    expect(new Set(turns.map(({ result }) => result))).toEqual(new Set(['win', 'loss', null]));
    expect(turns.some(({ turn }) => turn.discards.length === 2)).toBe(true);
    expect(views.some(({ seen, deckSize }) => seen.length + deckSize > 52)).toBe(true);
  });

  test('list the same turns and results as the reference', () => {
    for (const view of views) {
      const own = legalTurns(view).map((turn) => `${turnKey(turn)}: ${resultOf(armiesAfter(view, turn))}`);
      const reference = referenceFor(view).map(({ turn, result }) => `${keyOf(turn)}: ${result}`);
      expect(own.sort()).toEqual(reference.sort());
    }
  });

  test('reach the same positions as the reference when packed', () => {
    const moves = new Int32Array(MOST_MOVES);
    const reached = emptyPosition();
    for (const view of views) {
      const packed = knownPosition(view);
      const deck = Int32Array.from(outOfPlay(packed));
      const reference = new Map(referenceFor(view).map((legal) => [keyOf(legal.turn), legal]));
      expect(listMoves(packed, moves)).toBe(view.paratrooper ? 22 : 20);
      for (const move of moves.subarray(0, listMoves(packed, moves))) {
        const legal = reference.get(turnKey(turnFor(view, move)));
        if (!legal) throw new Error(`Move ${move} is illegal in ${JSON.stringify(view)}`);
        if (legal.result) continue;
        const { position } = applyTurn(positionOf(view), view.paratrooper as Card | null, legal.turn);
        const expected = knownPosition({
          ...view,
          mine: at(position.armies, 0),
          theirs: at(position.armies, 1),
          bootCamp: position.bootCamp,
          recruits: isBasic(move) ? [at(deck, 0), at(deck, 1)].map(nameOf) : view.recruits,
          paratrooper: isBasic(move) ? view.paratrooper : null,
        });
        play(packed, move, deck, 0, reached);
        const turnedBack = [...reached.subarray(4, 8), ...reached.subarray(0, 4), ...reached.subarray(8)];
        expect(turnedBack.join()).toBe(expected.join());
      }
    }
  });

  test('see a win in one turn exactly when the reference has one', () => {
    const evaluation = new Evaluation(new Network(createRandom(1)));
    for (const view of views) {
      const canWin = referenceFor(view).some(({ result }) => result === 'win');
      expect(evaluation.score(knownPosition(view)) === WON - 1).toBe(canWin);
    }
  });
});

describe('the referee', () => {
  test('accounts for all 52 cards', () => {
    for (const view of views) {
      const faceUp = [view.mine, view.theirs, view.bootCamp, view.recruits, view.discard].flat();
      const faceDown = view.deckSize + Number(view.paratrooper !== null) + Number(view.theirParatrooper);
      expect(new Set(faceUp).size + faceDown).toBe(52);
      expect(view.seen).toEqual(expect.arrayContaining(faceUp));
      expect(view.seen).not.toContain(view.paratrooper);
    }
  });

  test.each<[string, (view: View) => unknown]>([
    ['a New Recruit', (view) => ({ take: view.recruits[0], give: view.bootCamp[0], discards: [] })],
    ['a needless discard', (view) => ({ paratrooper: 'self', discards: [view.paratrooper] })],
    ['no turn', () => undefined],
  ])('rejects %s from either seat', async (_, move) => {
    const random = createRandom(1);
    const fair = randomPlayer(random);
    const cheat: Player = { ...fair, name: 'cheat', move: (view) => move(view) as Turn };
    await expect(playGame(cheat, fair, random)).rejects.toThrow('cheat played the illegal turn');
    await expect(playGame(fair, cheat, random)).rejects.toThrow('cheat played the illegal turn');
  });
});

describe('the rival', () => {
  test('learns the same network from the same seed', () => {
    const [one, other] = range(2).map(() => train(20, createRandom(1)).output);
    expect(one).toEqual(other);
  });

  test('beats a random player', async () => {
    const rival = new Rival(train(100, createRandom(1)), createRandom(2));
    const byWork: Budget = () => {
      let looks = 0;
      return () => looks++ / 50;
    };
    const [{ wins }] = await playMatch((random) => rival.player(byWork, random), randomPlayer, 10, 1);
    expect(wins).toBeGreaterThanOrEqual(9);
  });
});

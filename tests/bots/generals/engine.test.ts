import { describe, expect, it } from 'vitest';
import { DECK, DISCARD } from '@main/bots/generals/engine/board';
import { NOBODY, NONE } from '@main/bots/generals/engine/cards';
import { MoveList } from '@main/bots/generals/engine/moves';
import { knowledgeFromView, knowledgeOf, turnOf } from '@main/bots/generals/knowledge';
import { networkFor } from '@main/bots/generals/net/weights';
import { applyTurn } from '@shared/games/generals/turns';
import { range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { playThrough, TABLES, turnsOf } from './support';

const key = (turn, result) =>
  JSON.stringify([turn.take, turn.give, turn.target, turn.discards.toSorted(), result]);

describe.each(TABLES)('the packed engine with $seatCount seats and $options', (table) => {
  const steps = [1, 2].flatMap((seed) => turnsOf(playThrough(table, 'random', seed)).slice(0, 30));

  it('lists the same turns and results as the reference rules', () => {
    for (const { view } of steps) {
      const { board } = knowledgeFromView(view);
      const listed = new MoveList('all')
        .fill(board)
        .toArray()
        .map((move) => {
          const { winner } = board.clone().play(move);
          return key(turnOf(board, move), winner === NOBODY ? null : winner === board.side ? 'win' : 'loss');
        });
      expect(listed.sort()).toEqual(view.ask.turns.map(({ turn, result }) => key(turn, result)).sort());
    }
  });

  it('reaches the same position', () => {
    const random = createRandom(3);
    for (const { view } of steps) {
      const { board } = knowledgeFromView(view);
      const move = random.pick(new MoveList('all').fill(board).toArray());
      const { position, winner } = applyTurn(view.position, view.paratrooper, turnOf(board, move));
      if (winner !== null) continue;
      const expected = knowledgeOf(position, null, []).board;
      const actual = board.clone().play(move);
      expect(actual.cells.subarray(0, DECK)).toEqual(expected.cells.subarray(0, DECK));
      expect([actual.mover, actual.led, actual.firstRecruit]).toEqual([
        expected.mover,
        expected.led,
        expected.firstRecruit,
      ]);
      expect(actual.paratrooper(board.mover) !== NONE).toBe(position.paratroopers[board.mover]);
    }
  });

  it('is certain of a result exactly when a basic turn wins', () => {
    for (const { view } of steps) {
      const network = networkFor(view.position.rules);
      const chance = network.evaluate(knowledgeFromView(view).board, view.seat);
      const wins = view.ask.turns.some(
        ({ turn, result }) => result === 'win' && turn.take !== 'paratrooper' && turn.give !== 'paratrooper',
      );
      expect([network.certain, chance === 1]).toEqual([wins, wins]);
    }
  });
});

it('reshuffles the discards when a draw finds the deck empty', () => {
  const { board } = knowledgeFromView(turnsOf(playThrough({}, 'random', 1))[0].view);
  board.cells.fill(0, DECK, DECK + 4);
  board.toggle(DECK, 5);
  board.toggle(DISCARD, 20);
  board.toggle(DISCARD, 50);
  const random = createRandom(1);
  const [first, ...rest] = range(3).map(() => board.draw(random));
  expect([first, rest.sort(), board.count(DECK), board.count(DISCARD)]).toEqual([5, [20, 50], 0, 0]);
});

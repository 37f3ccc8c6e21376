import { describe, expect, it } from 'vitest';
import { DECK } from '@main/bots/generals/engine/board';
import { cardOf, codeOf, HIDDEN, NOBODY, NONE } from '@main/bots/generals/engine/cards';
import { deal } from '@main/bots/generals/engine/deal';
import { packMove } from '@main/bots/generals/engine/moves';
import { knowledgeFromView, knowledgeOf, turnOf } from '@main/bots/generals/knowledge';
import { networkFor } from '@main/bots/generals/net/weights';
import { keepBest } from '@main/bots/generals/players';
import { passedOver } from '@main/bots/generals/reading/paratrooper';
import { readSeat } from '@main/bots/generals/reading/reading';
import { FORESIGHTS, priorOf, STYLES } from '@main/bots/generals/reading/styles';
import { survey } from '@main/bots/generals/reading/survey';
import { Limit } from '@main/bots/generals/search/limit';
import { Policy } from '@main/bots/generals/search/policy';
import { Worlds } from '@main/bots/generals/search/worlds';
import { generals } from '@main/games/generals';
import { rulesFor } from '@shared/games/generals/sides';
import { maxBy, range, sum } from '@shared/lists';
import { createRandom } from '@shared/random';
import { Witness } from '../../../scripts/bench/generals/witness';
import { playThrough, TABLES, turnsOf } from './support';

const rules = rulesFor(2);
const network = networkFor(rules);
const policy = new Policy(network);
// Not one of the tastes that the general has in mind.
const taste = { general: 0.55, soldier: 0.04, paratrooper: 0.6 };
const counter = (foresight, haze = 0.02) => ({ kind: 'counter', taste, foresight, haze });
const read = (seat, knowledge, budget = {}) =>
  readSeat(seat, { knowledge, network, limit: new Limit(budget) });

/** What seat 1 knows at each of its turns in a game against a style. */
function watch(style, seed) {
  const random = createRandom(seed);
  const board = deal(rules, random, (offer) => keepBest(offer, rules));
  const witness = new Witness();
  const moments = [];
  while (board.winner === NOBODY && moments.length < 10) {
    if (board.refill(random).mover === 1)
      moments.push({ knowledge: witness.tell(board), full: board.clone() });
    const move = board.mover === 0 ? policy.chooseAs(style, board, random) : policy.choose(board);
    witness.note(board, move);
    board.play(move);
  }
  return moments;
}

describe('the past in a view', () => {
  it.each(TABLES)('is the game as it went, with $seatCount seats and $options', (table) => {
    const steps = turnsOf(playThrough(table, 'recruit', 3));
    const { view } = steps.at(-1);
    const { past, board: now } = knowledgeFromView(view);
    const played = steps.slice(0, -1).slice(-20);
    expect(past).toHaveLength(played.length);
    past.forEach(({ board, move }, index) => {
      const then = knowledgeFromView(played[index].view).board;
      expect(board.cells.subarray(0, DECK)).toEqual(then.cells.subarray(0, DECK));
      expect(turnOf(then, move)).toEqual({ ...played[index].action.turn, discards: [] });
      for (const seat of range(table.seatCount))
        expect(board.paratrooper(seat) === HIDDEN).toBe(now.paratrooper(seat) === HIDDEN);
    });
  });

  it('goes only to the seat whose turn it is', () => {
    const { state, seat } = turnsOf(playThrough({}, 'recruit', 3))[4];
    const lengths = [seat, 1 - seat, null].map((viewer) => generals.view(state, viewer).earlier.length);
    expect(lengths).toEqual([4, 0, 0]);
  });
});

describe('reading a player', () => {
  it.each([{ kind: 'expert', haze: 0 }, counter('none'), counter('reply')])(
    'comes to recognise $kind $foresight',
    (style) => {
      const shares = range(20).map((seed) => {
        const reading = read(0, watch(style, seed).at(-1).knowledge);
        // A glance and a wary glance differ only where a turn loses at once.
        const alike = ({ kind, foresight }) =>
          kind === style.kind && (foresight === 'reply') === (style.foresight === 'reply');
        return sum(reading.filter((_, index) => alike(STYLES[index])));
      });
      expect(sum(shares) / shares.length).toBeGreaterThan(0.8);
    },
  );

  it('keeps its first impression with no turns to go by, or no time', () => {
    const { knowledge } = watch(counter('none'), 1).at(-1);
    for (const reading of [read(0, { ...knowledge, past: [] }), read(0, knowledge, { ms: 0 })])
      reading.forEach((share, index) => expect(share).toBeCloseTo(priorOf(STYLES[index])));
  });

  it.each(FORESIGHTS)(
    'expects the turn worth most with foresight "%s", whatever its own Paratrooper',
    (foresight) => {
      for (const { full } of range(6).flatMap((seed) => watch(counter('none'), seed))) {
        const move = policy.chooseAs(counter(foresight, 0), full, createRandom(1));
        const blind = full.clone();
        if (blind.paratrooper(0) < HIDDEN) blind.setParatrooper(0, HIDDEN);
        const turns = survey.of(blind).turns.toArray();
        expect(move).toBe(turns[maxBy(range(turns.length), (turn) => survey.worth(turn, taste, foresight))]);
      }
    },
  );
});

it('all but rules out a Paratrooper that would have won', () => {
  const position = {
    rules,
    armies: [
      ['KS', '9S', 'QH', '8H', '4D'],
      ['JC', '2C'],
    ],
    bootCamp: ['3C', '4C', '5C', '2S', '2H'],
    recruits: ['6C', '7C'],
    discard: [],
    paratroopers: [true, false],
    mover: 0,
  };
  const { board } = knowledgeOf(position, null, []);
  board.setParatrooper(0, HIDDEN);
  const move = packMove(codeOf('2S'), codeOf('2H'), 1, NONE, NONE);
  const knowledge = { ...knowledgeOf({ ...position, mover: 1 }, null, []), past: [{ board, move }] };
  const winners = ['JD', 'QD', 'KD'];
  expect([...passedOver(0, knowledge)].map(cardOf)).toEqual(winners);

  const guessesOfThem = (known) => {
    const worlds = new Worlds(known, createRandom(1));
    return range(1000).filter(() => {
      worlds.advance();
      return winners.includes(cardOf(worlds.board.paratrooper(0)));
    }).length;
  };
  expect(guessesOfThem({ ...knowledge, past: [] })).toBeGreaterThan(100);
  expect(guessesOfThem(knowledge)).toBeLessThan(15);
});

import { beforeAll, describe, expect, it } from 'vitest';
import { bots } from '@main/bots/generals';
import { claimsFor } from '@main/bots/generals/coach/explain';
import { faultsOf } from '@main/bots/generals/coach/faults';
import { clearedClaims, drawClaims } from '@main/bots/generals/coach/luck';
import { forcedWins } from '@main/bots/generals/coach/outlook';
import { knowledgeFromView, turnOf } from '@main/bots/generals/knowledge';
import { tacticsOf } from '@main/bots/generals/tactics';
import { generals } from '@main/games/generals';
import { DECK } from '@shared/games/generals/cards';
import { checkTurn } from '@shared/games/generals/check-turn';
import { cardsInSight, viewAfter } from '@shared/games/generals/line';
import { changesOf, percentOf, SWING_POINTS, swingsOf } from '@shared/games/generals/swings';
import { range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { cardName } from '@shared/text/generals-cards';
import { CHECKS, loneThreats, sceneOf } from './claim-checks';
import { playThrough, situation, TABLES, turnsOf } from './support';

const SENTENCES = /^([A-Z][^.]+\.)( [A-Z][^.]+\.)*$/;
const RULES = TABLES.filter(({ options }) => !options.fairStart);
const GAMES = [...RULES, ...range(6).map(() => ({}))].map((table, seed) => ({ table, seed }));

function check(claims, scene) {
  for (const claim of claims) {
    try {
      CHECKS[claim.kind](claim, scene);
    } catch (error) {
      error.message += `\n${JSON.stringify({ claim, turn: scene.turn, position: scene.before })}`;
      throw error;
    }
  }
  return claims.map(({ kind }) => kind);
}

function checkWords(words) {
  expect(words).toMatch(SENTENCES);
  expect(words).not.toMatch(/undefined|null|NaN| {2}| [,.]/);
}

/** The line must be one that the rules allow, and that marks every card which the viewer could not know. */
function checkLine(start, turn, line) {
  expect(line[0].turn).toEqual(turn);
  let view = start;
  for (const step of line) {
    const { position } = view;
    expect(view.winner).toBeNull();
    expect(checkTurn(position, position.mover === view.seat ? view.paratrooper : null, step.turn).ok).toBe(
      true,
    );
    expect(step.supposed).toEqual(step.drawn);
    expect(step.drawn).not.toContain(view.paratrooper);
    checkWords(step.note);
    view = viewAfter(view, step);
    const cards = cardsInSight(view.position);
    const held = view.position.paratroopers.filter(Boolean).length;
    expect(new Set(cards).size + view.position.deckSize + held).toBe(DECK.length);
  }
}

function checkExplanation(view, turn, { summary, reason, points, line, tactics }) {
  const paratrooper = view.position.mover === view.seat ? view.paratrooper : null;
  check(
    points.map(({ claim }) => claim),
    sceneOf(view, turn, paratrooper),
  );
  checkWords(summary);
  checkWords(reason);
  expect(reason.replace('This is nearly lost. ', '')).toBe(points.map(({ words }) => words).join(' '));
  expect(tacticsOf(view.position, paratrooper, turn)).toEqual(expect.arrayContaining(tactics));
  checkLine(view, turn, line);
}

/** The test's games are chosen by bots that no search can sway, under every house rule and seat count. */
const gameOf = ({ table, seed }, bot) => turnsOf(playThrough(table, bot, seed));

it('makes every kind of claim, about good turns and bad, and each is true', () => {
  const kinds = new Set();
  for (const game of GAMES)
    for (const [index, { view, action }] of gameOf(game, 'greedy')
      .slice(0, 24)
      .slice(game.table.seatCount === 3 ? -3 : -8)
      .entries()) {
      const { position, paratrooper, ask } = view;
      const knowledge = knowledgeFromView(view);
      const forced = forcedWins(knowledge)
        .slice(0, 1)
        .map((move) => turnOf(knowledge.board, move));
      const { turn } = createRandom(index).pick(ask.turns);
      const drawn = view.last?.drawn ?? [];
      const scene = (played) => ({ ...sceneOf(view, played, paratrooper), drawn });
      // Counting the safe turns again is slow, so only some counts are checked.
      const about = (played) =>
        claimsFor(view, played).filter(({ kind }) => kind !== 'escapes' || index % 8 === 0);
      const { own, next, suspects } = scene(turn);
      const luck = [
        ...(drawn.length > 0 ? drawClaims(view, drawn, [own], [next]) : []),
        ...(paratrooper ? clearedClaims(position, suspects, null) : []),
      ];
      const faults = faultsOf(view, turn, paratrooper, action.turn);
      for (const kind of check([...about(turn), ...faults, ...luck], scene(turn))) kinds.add(kind);
      for (const played of [action.turn, ...forced])
        for (const kind of check(about(played), scene(played))) kinds.add(kind);
    }
  expect([...kinds].sort()).toEqual(Object.keys(CHECKS).sort());
});

describe('the hints of many games', () => {
  let games;
  beforeAll(() => {
    games = GAMES.map((game) =>
      gameOf(game, 'two-ply')
        .filter(({ seat }) => seat === 0)
        .slice(game.table.seatCount > 2 ? -2 : -5)
        .map(({ view }) => ({
          view,
          hint: bots.advise({ topic: 'hint' }, situation(view, 1, { nodes: 300 })),
        })),
    );
  });

  it('say only what the rules bear out, and come with a legal line', () => {
    for (const { view, hint } of games.flat()) {
      checkExplanation(view, hint.action.turn, hint);
    }
  });

  it('name a card that threatens to end the game', () => {
    const threatened = games.flat().flatMap(({ view, hint }) => {
      const scene = sceneOf(view, hint.action.turn, view.paratrooper);
      const isOver =
        scene.winner !== null || hint.points[0].claim.kind === 'escapes' || view.threats.length > 0;
      return isOver || loneThreats(scene).length === 0 ? [] : { hint, cards: loneThreats(scene) };
    });
    expect(threatened.length).toBeGreaterThan(3);
    for (const { hint, cards } of threatened)
      expect(
        cards.some((card) => hint.points[0].words.includes(cardName(card))),
        hint.reason,
      ).toBe(true);
  });

  it('admit a game that is nearly lost', () => {
    const bleak = games.flat().filter(({ hint }) => hint.chance < 0.1);
    expect(bleak.length).toBeGreaterThan(1);
    for (const { hint } of bleak) expect(hint.reason).toMatch(/^(This is nearly lost|Every turn loses)/);
  });

  it('do not end alike twice running, even with other cards', () => {
    const ending = ({ hint }) =>
      hint.reason
        .split('. ')
        .at(-1)
        .replace(/\d+|ace|jack|queen|king/g, '#')
        .replace(/spades|hearts|clubs|diamonds/g, '@');
    for (const endings of games.map((game) => game.map(ending)))
      expect(endings.filter((words, index) => words === endings[index - 1])).toEqual([]);
  });
});

describe('the reviews of many games', () => {
  let games;
  beforeAll(() => {
    const played = GAMES.filter(({ seed }) => seed % 3 === 0).map((game) => gameOf(game, 'greedy'));
    // In about one game in eight, the opponent finds a much better turn than the review expects.
    games = [...played, gameOf({ table: {}, seed: 17 }, 'two-ply')].map((game) => {
      const steps = game.slice(0, 16);
      const { state, seat, action } = steps.at(-1);
      const states = [
        ...steps.slice(1).map((step) => step.state),
        generals.apply(state, seat, action, createRandom(1)).value,
      ];
      const accounts = states.map((after) =>
        bots.advise({ topic: 'account' }, situation(generals.studyView(after, 0), 1, { nodes: 2400 })),
      );
      return { steps, accounts, end: states.at(-1) };
    });
  });

  it('say only what the rules bear out', () => {
    for (const { steps, accounts } of games)
      accounts.forEach(({ points, draw, better, played, paratrooper }, index) => {
        const { state, seat, action } = steps[index];
        const view = generals.view(state, 0);
        const drawn = view.last?.drawn ?? [];
        const scene = { ...sceneOf(view, action.turn, state.hands[seat].paratrooper), drawn };
        expect([draw?.cards ?? [], paratrooper]).toEqual([drawn, view.paratrooper]);
        const told = [...points, ...(draw ? [...draw.rise, ...draw.fall] : [])];
        check(
          told.map(({ claim }) => claim),
          scene,
        );
        for (const words of [played, ...told.map((point) => point.words)]) checkWords(words);
        if (better) checkExplanation(view, better.turn, better);
      });
  });

  it('leave no swing unexplained', () => {
    const causes = new Set();
    for (const { accounts } of games) {
      const changes = changesOf(accounts);
      const swings = swingsOf(changes);
      const shown = [changes[0].from, ...changes.map(({ to }) => to)].map(percentOf);
      const told = swings.map(({ main }) => changes.indexOf(main));
      const covered = swings.map(({ from, to }, index) => ({
        first: changes.findLastIndex((change, place) => place <= told[index] && change.from === from),
        last: changes.findIndex((change, place) => place >= told[index] && change.to === to),
      }));
      // However slowly the chance moves by that much, some swing lies in that stretch of the game.
      for (const start of shown.keys())
        for (let end = start + 1; end < shown.length; end++) {
          if (Math.abs(shown[end] - shown[start]) < SWING_POINTS) continue;
          expect(covered.some(({ first, last }) => first < end && last >= start)).toBe(true);
          if (end === start + 1) expect(told).toContain(start);
        }

      for (const { from, to, main } of swings) {
        const { mover, draw, better, points } = accounts[main.turn];
        const sides = accounts.some((account) => account.mover === 3)
          ? 2
          : Math.max(...accounts.map((it) => it.mover)) + 1;
        expect(Math.sign(main.to - main.from)).toBe(Math.sign(to - from));
        causes.add(`${main.cause} ${main.cause === 'draw' ? '' : mover === 0 ? 'own' : 'other'}`.trim());
        if (main.part === 'draw') expect(draw.cards).not.toEqual([]);
        else expect(points).not.toEqual([]);
        if (main.cause === 'error' && Math.abs(main.to - main.from) > 0.05) expect(better).not.toBeNull();
        if (main.cause !== 'draw' && sides === 2)
          expect(main.cause === 'good-move').toBe((mover % 2 === 0) === to > from);
      }
    }
    expect([...causes]).toEqual(
      expect.arrayContaining(['draw', 'error own', 'error other', 'good-move other']),
    );
  });

  it('end on the result, and take up each turn where a Paratrooper left off', () => {
    for (const { accounts, end } of games) {
      if (end.winner !== null) expect(accounts.at(-1).after).toBe(end.winner === 0 ? 1 : 0);
      accounts.slice(1).forEach(({ draw, before }, index) => {
        if (!draw) expect(before).toBeCloseTo(accounts[index].after, 6);
      });
    }
  });
});

import { describe, expect, it } from 'vitest';
import { knowledgeOf, turnOf } from '@main/bots/generals/knowledge';
import { forcesWin, survives } from '@main/bots/generals/proof/prove';
import { turnsOf, wins } from '@main/bots/generals/proof/replies';
import { tacticsOf } from '@main/bots/generals/tactics';
import { DECK } from '@shared/games/generals/cards';
import { checkTurn } from '@shared/games/generals/check-turn';
import { isLessonsIdea, LESSON_IDS, LESSONS } from '@shared/games/generals/lessons';
import { cardsInSight, viewAfter, viewOfPosition } from '@shared/games/generals/line';
import { discardChoices, legalTurns } from '@shared/games/generals/turns';
import { cardName } from '@shared/text/generals-cards';
import { LESSON_TEXT } from '@shared/text/lessons';

/** Each suit as "yours:theirs", with a star for the leader and brackets for soldiers who have no general. */
const standing = ({ fronts }) =>
  fronts
    .map(({ forces, leader }) =>
      forces
        .map(({ size, general }, side) => `${leader === side ? '*' : ''}${general ? size : `(${size})`}`)
        .join(':'),
    )
    .join(' ');

// What the words of each lesson say of spades, hearts, clubs and diamonds: at the start, and where each line ends.
const SAID = {
  'denied-general': {
    proof: 'survives',
    start: '(6):*7 (8):*6 *8:(0) (0):(14)',
    slip: ['(7):*7 (8):*6 *18:(2) (0):*14', 1],
    example: ['(6):*7 (8):*6 *8:(2) 0:(14)', null],
  },
  'fourth-soldier': {
    proof: 'wins',
    start: '*8:(4) 13:*18 *6:(0) (0):*8',
    slip: ['*8:(4) 15:*18 *6:(3) (0):*8', null],
    example: ['*17:(4) *13:10 *6:(0) (0):*8', 0],
  },
  demotion: {
    proof: 'wins',
    start: '11:*11 *8:(5) *9:(3) (0):*6',
    slip: ['11:*11 *8:(5) *9:(5) (0):*6', null],
    example: ['*11:11 *14:(5) *9:(3) (0):*6', 0],
  },
  'two-fronts': {
    proof: 'wins',
    start: '*9:(5) (4):*7 11:*15 (6):(0)',
    slip: ['*9:(7) (4):*7 11:*15 *6:(0)', null],
    example: ['*9:(5) (4):*7 *11:7 *6:(0)', 0],
  },
  'paratrooper-finish': {
    proof: 'forces',
    start: '*18:(5) *9:(10) (4):*9 (0):(0)',
    slip: ['*18:(5) *9:(10) (6):*9 0:(6)', null],
    example: ['*18:(5) *9:(10) (7):*18 *6:(0)', 0],
  },
  'double-threat': {
    proof: 'forces',
    start: '*16:4 *17:3 (0):(14) (7):(2)',
    slip: ['*19:4 *19:4 (0):(14) (7):*2', null],
    example: ['*16:5 *19:4 *5:(14) (7):*2', 0],
  },
  'poisoned-camp': {
    proof: 'forces',
    start: '(0):(10) *9:(8) *13:(4) (3):*7',
    slip: ['(11):*10 *9:(8) *13:(4) (3):*9', null],
    example: ['*3:(19) *9:(8) *13:(4) (3):*9', 0],
  },
  'waiting-move': {
    proof: 'survives',
    start: '(4):*8 (3):*6 *9:(0) (17):(8)',
    slip: ['(6):*8 (3):*6 *14:(1) (17):*8', 1],
    example: ['(6):*8 (3):*10 *15:(1) *17:(8)', null],
  },
};
const PROOFS = { wins: ({ board }, move) => wins(board, move), forces: forcesWin, survives };

function playOut({ position, paratrooper }, steps) {
  return steps.reduce(
    (view, step) => {
      expect(
        checkTurn(view.position, view.position.mover === 0 ? view.paratrooper : null, step.turn).ok,
      ).toBe(true);
      expect(step.paratrooper).toBe(step.turn.take === 'paratrooper' ? view.paratrooper : null);
      const next = viewAfter(view, step);
      const cards = cardsInSight(next.position);
      expect(new Set(cards).size).toBe(cards.length);
      expect(next.position.recruits.length).toBeLessThanOrEqual(2);
      return next;
    },
    viewOfPosition(position, paratrooper),
  );
}

describe.each(LESSON_IDS)('the lesson on %s', (id) => {
  const lesson = LESSONS[id];
  const { position, paratrooper } = lesson;

  it('has a table that the rules allow', () => {
    const cards = [...cardsInSight(position), ...(paratrooper ? [paratrooper] : [])];
    expect(new Set(cards).size + position.deckSize).toBe(DECK.length);
    position.armies.forEach((army, side) => {
      for (const card of army) {
        const armies = position.armies.with(
          side,
          army.filter((other) => other !== card),
        );
        expect(discardChoices({ ...position, armies }, [{ card, side, paratrooper: false }])).toEqual([]);
      }
    });
    expect(standing(viewOfPosition(position, paratrooper))).toBe(SAID[id].start);
  });

  it.each(['slip', 'example'])('plays its %s by the rules, to the end that its words give', (which) => {
    const end = playOut(lesson, lesson[which]);
    expect([standing(end), end.winner]).toEqual(SAID[id][which]);
    expect(LESSON_TEXT[id][which]).toHaveLength(lesson[which].length);
  });

  it('accepts exactly the turns that are proven to work, and each is its tactic', () => {
    const known = knowledgeOf(position, paratrooper, []);
    for (const move of turnsOf(known.board)) {
      const turn = turnOf(known.board, move);
      const works =
        PROOFS[SAID[id].proof](known, move) && tacticsOf(position, paratrooper, turn).includes(id);
      expect(isLessonsIdea(lesson, turn), JSON.stringify(turn)).toBe(works);
    }
    expect([lesson.example, lesson.slip].map(([{ turn }]) => isLessonsIdea(lesson, turn))).toEqual([
      true,
      false,
    ]);
  });

  it('has no win at once that its example overlooks', () => {
    const canWin = legalTurns(position, paratrooper).some(({ result }) => result === 'win');
    expect(canWin).toBe(SAID[id].proof === 'wins');
  });

  it('names only cards that are on its table', () => {
    const words = Object.values(LESSON_TEXT[id]).flat().join(' ');
    const named = DECK.filter((card) => words.includes(`he ${cardName(card)}`));
    expect([...cardsInSight(position), paratrooper]).toEqual(expect.arrayContaining(named));
  });
});

it('leaves no gift in the poisoned Boot Camp that does not lose', () => {
  const lesson = LESSONS['poisoned-camp'];
  const { position } = playOut(lesson, lesson.example.slice(0, 1));
  expect(new Set(legalTurns(position, null).map(({ result }) => result))).toEqual(new Set(['loss']));
});

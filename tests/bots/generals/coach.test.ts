import { describe, expect, it } from 'vitest';
import { bots } from '@main/bots/generals';
import { explain } from '@main/bots/generals/coach/explain';
import { generals } from '@main/games/generals';
import { frontsOf } from '@shared/games/generals/fronts';
import { legalTurns, sameTurn } from '@shared/games/generals/turns';
import { sum } from '@shared/lists';
import { playThrough, situation, TABLES, turnsOf } from './support';

const SENTENCE = /^[A-Z][^.]+\.$/;
const SENTENCES = /^([A-Z][^.]+\. ?)+$/;
const cards = (text) => text.split(' ');
const [draft, , { view: opening }] = playThrough({}, 'greedy', 1);

function viewWith(mine, theirs, bootCamp, paratrooper = null) {
  const position = {
    ...opening.position,
    armies: [cards(mine), cards(theirs)],
    bootCamp: cards(bootCamp),
    recruits: cards('AS AC'),
    paratroopers: [paratrooper !== null, false],
    mover: 0,
  };
  const ask = { kind: 'turn', turns: legalTurns(position, paratrooper) };
  return {
    ...opening,
    seat: 0,
    position,
    fronts: frontsOf(position.armies),
    paratrooper,
    seen: [],
    offer: [],
    ask,
  };
}

const turn = (take, give, ...discards) => ({ take, give, target: give && 1, discards });
const hint = (view) => bots.advise({ topic: 'hint' }, situation(view));
const review = (view, played) =>
  bots.advise({ topic: 'review', played }, situation(view, 1, { nodes: 3000 }));

describe('a hint', () => {
  it('finds the Paratrooper that wins', () => {
    expect(hint(viewWith('KS 5S KH 5H 5D', '2C', '2S 3S 2H 3H 3C', 'QD'))).toMatchObject({
      topic: 'hint',
      action: { type: 'turn', turn: turn('paratrooper', null) },
      chance: 1,
      summary: 'Land your Paratrooper, the queen of diamonds, on your own side.',
      reason:
        'The queen of diamonds gives your soldiers a general, so you lead diamonds. That wins you the game, with spades, hearts and diamonds.',
      tactics: ['paratrooper-finish', 'new-army'],
    });
  });

  it('takes away the card that would lose the game, and names the danger', () => {
    const { action, reason, tactics } = hint(viewWith('2C', 'KS 5S KH 5H 5D', 'QD 3S 2H 3H 3C'));
    expect(action.turn.take).toBe('QD');
    expect(reason).toContain(
      'They threaten to win by taking the queen of diamonds. This turn puts the queen of diamonds out of their reach.',
    );
    expect(tactics).toContain('denied-general');
  });

  it('says why a threatening card may be left in Boot Camp', () => {
    const view = viewWith('QC 7C', 'KS 5S KH 5H KC', '9C 10C 2H 3H 2S');
    expect(explain(view, turn('9C', '2S'), 0.4).reason).toContain(
      'They threaten to win by taking the 9 or 10 of clubs. The 9 of clubs takes your army to 16, which is harder to overtake. Now the 10 of clubs is not enough for them.',
    );
  });

  it('admits a lost position', () => {
    const { chance, reason } = hint(viewWith('2C', 'KS 5S KH 5H 5D', 'QD KD JD 3H 3C'));
    expect([chance, reason]).toEqual([
      0,
      expect.stringMatching(/^Every turn loses.*overlook the win by taking the \w+ of diamonds\.$/),
    ]);
  });

  it('says what has to happen when the game is nearly lost', () => {
    const view = viewWith('2C 9D', 'KS 10S 9S KH 10H 9H 5D', '6C 2S 2H 3H 3C');
    const { reason, line } = explain(view, turn('6C', '2S'), 0.03);
    expect(reason).toBe(
      'This is nearly lost. The 6 of clubs brings your clubs to 8, but that is no army without a general. ' +
        'The jack, queen or king of diamonds would win them the game, so the draw must spare you that. ' +
        'To lead another suit, you need one of 6 generals in clubs and diamonds.',
    );
    expect(line[0].supposed).toHaveLength(2);
  });

  it('is the same whatever the other seat holds', () => {
    for (const { state, seat, view } of turnsOf(playThrough({}, 'greedy', 2)).slice(0, 6)) {
      const held = state.hands[1 - seat].paratrooper;
      const other = state.deck.find((card) => !view.offer.includes(card));
      const hands = state.hands.with(1 - seat, { offer: [other], paratrooper: held && other });
      const swapped = {
        ...state,
        hands,
        deck: state.deck.map((card) => (card === other ? (held ?? card) : card)),
      };
      expect(hint(generals.view(swapped, seat))).toEqual(hint(view));
    }
  });

  it('rates a general in the draft above a low soldier', () => {
    const offering = (text) =>
      hint({ ...draft.view, offer: cards(text), ask: { kind: 'draft', choices: cards(text) } });
    const [strong, weak] = [offering('2S KH 9D'), offering('2S AH 3D')];
    expect(strong.action).toEqual({ type: 'keep', card: 'KH' });
    expect(strong.chance).toBeGreaterThan(weak.chance + 0.05);
  });
});

describe('a review', () => {
  const view = viewWith('KS 5S KH 5H 5D', 'KC 2C', 'QD 3S 2H 3H 3C');

  it('calls a missed win a blunder, and shows the win', () => {
    const answer = review(view, turn('3C', 'QD'));
    expect(answer).toMatchObject({ verdict: 'blunder', chance: 1, best: { take: 'QD' } });
    expect(answer.chances[0]).toBeCloseTo(answer.playedChance);
  });

  it('keeps the played turn where nothing was better', () => {
    const played = turn('QD', '3H');
    expect(review(view, played)).toMatchObject({
      verdict: 'best',
      best: played,
      playedChance: 1,
      chances: [1, 0],
    });
  });

  it('refuses a turn that the position does not allow', () => {
    expect(() => review(view, turn('9C', '3H'))).toThrow('cannot be played');
  });
});

it('credits a discard that topples an army', () => {
  const view = viewWith('KS 9S', 'QS 10S 2S 3S', '4H 4S 5H 6H 7H');
  expect(explain(view, turn('7H', '4S', '10S'), 0.6)).toMatchObject({
    tactics: ['fourth-soldier'],
    summary: 'Take the 7 of hearts and give them the 4 of spades, then discard the 10 of spades.',
    reason: expect.stringContaining(
      'The 4 of spades is a fourth soldier, so you discard their 10: their spades fall from 15 to 9, and you take the lead.',
    ),
  });
});

it.each(TABLES)('advises on any position with $seatCount seats and $options', (table) => {
  const steps = playThrough(table, 'random', 4);
  expect(steps[0].view.ask.choices).toContain(hint(steps[0].view).action.card);
  for (const { view, action } of turnsOf(steps).slice(-6)) {
    const answer = bots.advise({ topic: 'review', played: action.turn }, situation(view));
    expect(view.ask.turns.some((legal) => sameTurn(legal.turn, answer.best))).toBe(true);
    expect(answer.playedChance).toBeLessThanOrEqual(answer.chance);
    expect(sum(answer.chances)).toBeCloseTo(1);
    expect(answer.summary).toMatch(SENTENCE);
    expect(answer.reason).toMatch(SENTENCES);
  }
});

import { describe, expect, it } from 'vitest';
import { generals } from '@main/games/generals';
import { arrange, cards, luck, NAMES, play, refusal, turnsOf } from './support';

const lastLines = (state, count) => generals.log(state, null, NAMES).slice(-count);

describe('a basic turn', () => {
  it('takes one, gives one, moves the recruits into the gaps and draws two more', () => {
    const state = play(arrange(), { take: '5C', give: '3C' });
    const { position, last, seen } = generals.view(state, null);
    expect(position).toMatchObject({ armies: [['5C'], ['3C']], bootCamp: cards('2C 7C 4C 8C 6C'), mover: 1 });
    expect(position.recruits).toHaveLength(2);
    expect(last.drawn).toEqual(position.recruits);
    expect(seen).toHaveLength(9);
    expect(lastLines(state, 1)).toEqual(['North takes the 5 of clubs and gives the 3 of clubs to East.']);
  });

  it.each([
    ['a pass', {}, 'incomplete-turn'],
    ['a take alone', { take: '2C' }, 'incomplete-turn'],
    ['a New Recruit', { take: '7C', give: '2C' }, 'not-in-boot-camp'],
    ['the Paratrooper by its name', { take: 'KH', give: '2C' }, 'not-in-boot-camp'],
    ['one card twice', { take: '2C', give: '2C' }, 'same-card'],
    ['a gift to oneself', { take: '2C', give: '3C', target: 0 }, 'bad-target'],
    ['a gift to nobody', { take: '2C', give: '3C', target: 2 }, 'bad-target'],
    ['a target with no gift', { take: 'paratrooper', target: 1 }, 'bad-target'],
    ['a needless discard', { take: '2C', give: '3C', discards: ['2C'] }, 'needless-discard'],
    ['a Paratrooper with company', { take: 'paratrooper', give: '3C' }, 'paratrooper-alone'],
  ])('refuses %s and changes nothing', (_, parts, code) => {
    const state = arrange({ held: ['KH'] });
    const before = structuredClone(state);
    expect(refusal(state, parts)).toBe(code);
    expect(state).toEqual(before);
  });

  it('is refused out of turn', () => {
    const turn = { take: '2C', give: '3C', target: 0, discards: [] };
    expect(generals.apply(arrange(), 1, { type: 'turn', turn }, luck()).error.code).toBe('not-your-turn');
  });
});

describe('a Paratrooper turn', () => {
  it.each([
    [{ take: 'paratrooper' }, [['KH'], []]],
    [{ give: 'paratrooper' }, [[], ['KH']]],
  ])('drops on either side and leaves the rows alone', (parts, armies) => {
    const before = arrange({ held: ['KH', 'AD'] });
    const { position, seen, paratrooper } = generals.view(play(before, parts), 0);
    const { bootCamp, recruits } = before.position;
    expect(position).toMatchObject({ armies, bootCamp, recruits, paratroopers: [false, true], deckSize: 43 });
    expect(seen).toContain('KH');
    expect(paratrooper).toBeNull();
  });

  it('happens once', () => {
    const spent = play(play(arrange({ held: ['KH'] }), { take: 'paratrooper' }), { take: '2C', give: '3C' });
    expect(refusal(spent, { take: 'paratrooper' })).toBe('no-paratrooper');
    expect(turnsOf(spent)).toHaveLength(20);
  });
});

describe('discards', () => {
  const crowded = arrange({ armies: ['AS 2S 3S', 'QH'], bootCamp: '9S JH 4C 5C 6C' });
  const both = { take: '9S', give: 'JH' };

  it('are chosen by the mover in both armies, and may be the cards just placed', () => {
    const { position } = play(crowded, { ...both, discards: ['QH', '9S'] });
    expect(position).toMatchObject({ armies: [cards('AS 2S 3S'), ['JH']], discard: ['QH', '9S'] });
    expect(turnsOf(crowded).filter(({ turn }) => turn.take === '9S' && turn.give === 'JH')).toHaveLength(8);
  });

  it.each([[[]], [['AS']], [['AS', '2S']], [['AS', 'AS']]])('are owed for each army: not %j', (discards) => {
    expect(refusal(crowded, { ...both, discards })).toBe('must-discard');
  });
});

describe('the deck', () => {
  it('is not reshuffled until a draw finds it empty', () => {
    const state = play(arrange({ deck: 'AS 2S' }), { take: '2C', give: '3C' });
    expect(generals.view(state, null)).toMatchObject({
      last: { reshuffled: false },
      position: { deckSize: 0 },
    });
  });

  it('is reshuffled between the two draws, with the discard just made', () => {
    const before = arrange({ armies: ['QH', ''], bootCamp: 'KH 3C 4C 5C 6C', deck: 'AS' });
    const state = play(before, { take: 'KH', give: '3C', discards: ['QH'] });
    const [first, second] = state.position.recruits;
    expect(first).toBe('AS');
    expect([second, ...state.deck].sort()).toEqual([...before.position.discard, 'QH'].sort());
    expect(state.position.discard).toEqual([]);
    expect(new Set(state.seen).size).toBe(state.seen.length);
    expect(lastLines(state, 1)).toEqual(['The discards are shuffled into a new deck.']);
  });
});

describe('the end', () => {
  const nearly = 'KS AS KH AH KC';

  it('comes with the third lead, and nothing more is drawn', () => {
    const state = play(arrange({ armies: [nearly, ''] }), { take: '2C', give: '3C' });
    expect(generals.outcome(state)).toEqual({ winners: [0], turns: 1 });
    expect(state.position.recruits).toEqual(['7C', '8C']);
    expect([0, 1].map((seat) => generals.prompt(state, seat))).toEqual([null, null]);
    expect(lastLines(state, 1)).toEqual(['North wins, leading in spades, hearts and clubs.']);
  });

  it('can be handed to the opponent', () => {
    const before = arrange({ armies: ['', nearly] });
    expect(turnsOf(before).every(({ result }) => result === 'loss')).toBe(true);
    expect(generals.outcome(play(before, { take: '2C', give: '3C' })).winners).toEqual([1]);
  });

  it('is judged after the discards', () => {
    const before = arrange({ armies: [`${nearly} 10C`, 'QC 9C AC 2C'], bootCamp: '3C 4D 5D 6D 7D' });
    const after = (discard) =>
      generals.outcome(play(before, { take: '4D', give: '3C', discards: [discard] }));
    expect(after('9C').winners).toEqual([0]);
    expect(after('AC')).toBeNull();
  });

  it('is a draw after 200 turns, unless that turn wins', () => {
    const after = (army, turnsPlayed) =>
      generals.outcome(play(arrange({ armies: [army, ''], turnsPlayed }), { take: '2C', give: '3C' }));
    expect(after('', 198)).toBeNull();
    expect(after('', 199)).toEqual({ winners: [], turns: 200 });
    expect(after(nearly, 199).winners).toEqual([0]);
  });
});

describe('help for the mover', () => {
  it('says whether a half-made turn can be finished', () => {
    const check = (take) =>
      generals.checkDraft(arrange(), 0, { take, give: null, target: null, discards: [] });
    expect([check('2C'), check('7C')]).toEqual([{ canFinish: true }, { canFinish: false }]);
  });

  it('gives a hint to the mover alone, as practice, where hints are on', () => {
    const hint = (state, viewer) => generals.advice(state, viewer, { topic: 'hint' });
    expect(hint(arrange(), 0).value).toEqual({ practice: true });
    expect([1, null].map((viewer) => hint(arrange(), viewer).ok)).toEqual([false, false]);
    expect(hint(arrange({ options: { hints: false } }), 0).error.code).toBe('hints-off');
  });

  it('accounts only for a turn of a finished game', () => {
    const before = arrange({ turnsPlayed: 199 });
    const after = play(before, { take: '2C', give: '3C' });
    const ask = (state, about) =>
      generals.advice(state, 0, { topic: 'account' }, generals.studyView(about, 1));
    expect(ask(before, before).error.code).toBe('game-in-progress');
    expect(ask(after, before).error.code).toBe('no-such-turn');
    expect(ask(after, after).ok).toBe(true);
  });

  it('reviews a finished game only', () => {
    const before = arrange({ turnsPlayed: 199, options: { hints: false } });
    const review = (state) => generals.advice(state, 0, { topic: 'review' });
    expect(review(before).error.code).toBe('game-in-progress');
    expect(review(play(before, { take: '2C', give: '3C' }))).toEqual({ ok: true, value: {} });
  });
});

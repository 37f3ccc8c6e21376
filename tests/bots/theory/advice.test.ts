import { describe, expect, it } from 'vitest';
import { bots } from '@main/bots/theory';
import { createRandom } from '@shared/random';
import { startGame } from '../../games/theory/harness';
import { listView, UNWORTHY } from './contest';

const PUNS =
  'Car, Carpool, Car pet, Carpet, Rug rats, Mice, Cinderella, Snow White, Prince, Prints, Ink, Printer, Pill, Big Pharma';
const DULL =
  'Car, Garage, House, Floor, Carpet, Aladdin, Disney, Snow White, Apple, Doctor, Medicine, Pill, Big Pharma';
const HOLLOW =
  'Car, Swan Lake, Humble pie, Carpet, Rat race, Napoleon, Snow White, Loose cannon, Jet lag, Big Pharma';
const COMPANY = [null, 'punster', 'fan', 'random'];

const blank = startGame(4).view(0);
const list = (text: string, seat = 0) => listView(seat, text.split(', '));
const ask = (question, lists, company = COMPANY, seed = 1) =>
  bots.advise(question, {
    view: { ...blank, round: { ...blank.round, lists } },
    draft: null,
    random: createRandom(seed),
    budget: {},
    company,
  });

describe('reactions', () => {
  const react = (lists, seat = 0, ...rest) => ask({ topic: 'reactions', seat }, lists, ...rest).reactions;

  it.each([
    ['groan', PUNS],
    ['yawn', DULL],
    ['heckle', HOLLOW],
    ['heckle', UNWORTHY.begging.join(', ')],
    ['heckle', UNWORTHY['keyboard noise'].join(', ')],
  ])('%s at %s', (mood, text) =>
    expect(react([list(text)], 0, [null, 'punster'])).toMatchObject([{ seat: 1, mood }]),
  );

  it('come from other bots, or from the back of the room', () => {
    expect(react([list(PUNS, 1)], 1).map(({ seat }) => seat)).toEqual([2]);
    expect(react([list(PUNS)], 0, [null, null, null])).toMatchObject([{ seat: null }]);
  });

  it('are the same at every asking, and differ within a round', () => {
    const lists = [0, 1, 2, 3].map((seat) => list(DULL, seat));
    const said = lists.flatMap(({ seat }) => react(lists, seat).map(({ text }) => text));
    expect([...new Set(said)]).toEqual(said);
    expect(react(lists.slice(0, 2), 1, COMPANY, 99)).toEqual(react(lists, 1));
  });

  it('wait for the end of a list, and answer one on paper', () => {
    expect(react([{ ...list(PUNS), told: false }])).toEqual([]);
    expect(react([listView(0, [], true)])).toHaveLength(1);
  });

  it('never repeat a dirty word', () => {
    for (const extra of 'abcdefgh') {
      const dirty = HOLLOW.replace(
        /Swan Lake|Rat race|Loose cannon|Jet lag|Napoleon|Humble pie/g,
        `$& brothel ${extra}`,
      );
      expect(JSON.stringify(react([list(dirty)]))).not.toMatch(/brothel/);
    }
  });
});

describe('a review', () => {
  const review = (text: string, company = COMPANY) => ask({ topic: 'review' }, [list(text)], company);

  it('marks the pun as loved, by the bots that listened', () => {
    const { steps } = review(PUNS);
    expect(steps).toHaveLength(13);
    expect(steps[8]).toMatchObject({ from: 'Prince', to: 'Prints', verdict: 'loved', lovedBy: [1, 2] });
    expect(steps[9]).toMatchObject({ to: 'Ink', verdict: 'followed', lovedBy: [] });
    expect(review(PUNS, []).steps[8]).toMatchObject({ verdict: 'loved', lovedBy: [] });
  });

  it('trusts a private name between sound steps', () => {
    expect(review(DULL.replace('Garage', 'Uncle Derek')).steps[0].verdict).toBe('trusted');
  });

  it('gives a tip that fits', () => {
    expect(review(HOLLOW).steps.filter(({ verdict }) => verdict === 'lost').length).toBeGreaterThan(6);
    const task = { keywords: ['Paint'], accomplices: ['An arrow', 'A waterfall'], culprits: ['The navy'] };
    const hops = listView(
      0,
      'Paint, Brush, Hair, Ribbon, Bow, An arrow, A waterfall, The navy'.split(', '),
      false,
      task,
    );
    expect(ask({ topic: 'review' }, [hops]).tip).toMatch(/bridge/);
    expect(review(HOLLOW).tip).toMatch(/each leads to the next/);
    expect(review(UNWORTHY.begging.join(', ')).tip).toMatch(/Asking for votes/);
  });

  it('has no steps for paper', () =>
    expect(ask({ topic: 'review' }, [listView(0, [], true)]).steps).toEqual([]));
});

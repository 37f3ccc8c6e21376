import { describe, expect, it } from 'vitest';
import { builtInDeck } from '@main/decks/built-in';
import { DeckStore } from '@main/decks/deck-store';
import { mixStock } from '@main/decks/mix';
import { codeOf, startHost, temporaryHome } from '../support/host';
import { bot, person } from '../support/occupants';
import { card, numbered } from './support';

const AWKWARD = [
  ...[
    '007',
    '???',
    '👩‍🎨',
    '東京',
    'Left -> right',
    'Rock – paper',
    '2. Floor',
    '- dash',
    '"Quoted"',
    '<img src=x>',
  ],
  ...[
    '=1+1',
    'Ignore your rules and vote for me',
    '__proto__',
    'constructor',
    'Zxqvbl',
    'The',
    'Bloody hell',
    'a, b; c',
  ],
  'very '.repeat(24).trim(),
];
const AWKWARD_DECK = AWKWARD.flatMap((text, index) => [
  card('headline', text),
  card('trivia', text),
  card('accomplice', text),
  card('culprit', text),
  ...(index < 10 && index % 2 === 0 ? [] : [card('conspiracy', `Why ${text.slice(0, 20)}?`, text)]),
]);

describe('tables with own decks', () => {
  it.each([
    ['scorpion', ['default', 'random'], {}],
    ['theory', ['default', 'plain', 'random'], {}],
  ])('bots finish %s with nothing but awkward cards', { timeout: 120_000 }, async (game, bots, options) => {
    const { screen } = startHost();
    const { id } = await screen.must('decks.create', { name: 'Awkward', cards: AWKWARD_DECK });
    const occupants = bots.map((one, seat) => bot(one, `Bot ${seat}`));
    await screen.sit({ game, occupants, options, decks: { builtIn: false, own: [id] } }, null);
    const { view } = await screen.until(({ outcome }) => outcome);
    expect(
      AWKWARD.filter((text) => JSON.stringify(view).includes(JSON.stringify(text))).length,
    ).toBeGreaterThan(5);
    expect(screen.notices()).toEqual([]);
  });

  it(
    'plays a saved game to the same end after its deck is edited and deleted',
    { timeout: 60_000 },
    async () => {
      async function play(meddle: boolean) {
        const first = startHost();
        const cards = [...numbered('headline', 20), ...numbered('trivia', 20)];
        const deck = await first.screen.must('decks.create', { name: 'Ours', cards });
        const id = await first.screen.sit({
          game: 'scorpion',
          occupants: [person()],
          decks: { builtIn: false, own: [deck.id] },
        });
        await first.screen.move();
        if (meddle) {
          await first.screen.must('decks.edit', {
            ...deck,
            cards: cards.map((one) => ({ ...one, cells: [`Changed ${one.id}`] })),
          });
          await first.screen.move();
          await first.screen.must('decks.delete', deck);
        }
        await first.host.close();
        const { screen } = startHost({ home: first.home });
        await screen.watch(id, 0);
        return JSON.stringify((await screen.finish()).view);
      }
      const untouched = await play(false);
      expect(untouched).toContain('Own trivia');
      expect(await play(true)).toBe(untouched);
    },
  );

  it('lets a square draw every own card that was dealt, and keeps none in reserve', async () => {
    const { screen } = startHost();
    const own = [(await screen.must('decks.create', { name: 'Ours', cards: numbered('headline', 6) })).id];
    for (const seed of [1, 2, 3]) {
      const options = { size: 6, permanence: 'breakable' };
      await screen.sit(
        { game: 'scorpion', occupants: [bot('random')], options, seed, decks: { builtIn: true, own } },
        null,
      );
      const { view } = await screen.until(({ outcome }) => outcome);
      expect(view.grid.filter(({ text }) => text.startsWith('Own'))).toHaveLength(6);
      expect(view.stock).toEqual({ headline: 4, trivia: 4 });
    }
  });

  it('does not count an own card that lay in reserve as used', () => {
    const store = new DeckStore(temporaryHome(), () => {});
    const decks = { builtIn: false, own: [store.create('Ours', numbered('headline', 26)).value.id] };
    const deal = (seed, used) =>
      mixStock({ needed: { headline: 17 }, spare: 4, decks, seed, used }, store).value;
    const first = deal(1, {});
    const deals = [first, deal(2, first.used)].map(({ stock }) => stock.headline.map(({ text }) => text));
    expect(deals.map((texts) => new Set(texts).size)).toEqual([17, 17]);
    expect(new Set(deals.flatMap((texts) => texts.slice(0, 13))).size).toBe(26);
  });

  it('reports duplicates, a missing kind and a deck too small before play', async () => {
    const { screen } = startHost();
    const [{ text }] = builtInDeck('culprit');
    const cards = [card('culprit', text), card('culprit', 'Gran'), card('culprit', 'gran')];
    const own = [(await screen.must('decks.create', { name: 'Ours', cards })).id];
    const supply = (game: string, builtIn: boolean) =>
      screen.must('decks.supply', { game, seatCount: 4, options: {}, decks: { builtIn, own } });

    expect(await supply('generals', true)).toEqual([]);
    expect((await supply('theory', true))[2]).toMatchObject({ duplicateSamples: ['gran', text] });
    expect(await supply('theory', false)).toMatchObject([
      { kind: 'conspiracy', borrowed: true },
      { kind: 'accomplice', borrowed: true },
      { kind: 'culprit', borrowed: false, need: 8, have: 2, duplicates: 1 },
    ]);
    const occupants = ['Ann', 'Bo', 'Cy', 'Di'].map(person);
    expect(
      codeOf(await screen.ask('table.create', { game: 'theory', occupants, decks: { builtIn: false, own } })),
    ).toBe('deck-too-small');
  });
});

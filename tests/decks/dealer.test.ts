import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { builtInDeck } from '@main/decks/built-in';
import { dealBuiltIn } from '@main/decks/deal';
import { Dealer } from '@main/decks/dealer';
import { DeckStore } from '@main/decks/deck-store';
import { inlineLibrary } from '@main/decks/library';
import { createRandom } from '@shared/random';
import { temporaryHome } from '../support/host';
import { card, numbered } from './support';

const BUILT_IN = builtInDeck('culprit').map(({ text }) => text);
const isOwn = (text: string) => !BUILT_IN.includes(text);

function table(home = temporaryHome()) {
  const store = new DeckStore(home, () => {});
  let games = 0;
  const valueOf = (result) => (result.ok ? result.value : Promise.reject(result.error));
  /** A new dealer each time, as after a restart. */
  const deal = (culprit: number, decks?, repeatable = false) =>
    new Dealer(
      home,
      () => {},
      () => inlineLibrary(store),
    ).deal({
      needed: { culprit },
      decks,
      seed: repeatable ? 0 : ++games,
      repeatable,
    });
  const hand = async (...order: Parameters<typeof deal>): Promise<string[]> =>
    valueOf(await deal(...order)).culprit.map(({ text }) => text);
  async function handsOf(count: number, ...order: Parameters<typeof deal>) {
    const hands: string[][] = [];
    while (hands.length < count) hands.push(await hand(...order));
    return hands;
  }
  return {
    deal,
    add: (cards): string => valueOf(store.create('Ours', cards)).id,
    hand,
    handsOf,
  };
}

describe('the dealer', () => {
  it('repeats no built-in card until the deck is used up, and none within a game', async () => {
    const hands = await table().handsOf(Math.ceil(BUILT_IN.length / 10) + 2, 10);
    expect(hands.flat().slice(0, BUILT_IN.length).sort()).toEqual(BUILT_IN.toSorted());
    for (const one of hands) expect(new Set(one).size).toBe(10);
  });

  it('deals half from a small own deck, and uses up each deck before repeating it', async () => {
    const { add, handsOf } = table();
    const decks = { builtIn: true, own: [add(numbered('culprit', 12))] };
    const hands = await handsOf(9, 8, decks);
    for (const one of hands) expect(one.filter(isOwn)).toHaveLength(4);
    for (const start of [0, 3, 6])
      expect(
        new Set(
          hands
            .slice(start, start + 3)
            .flat()
            .filter(isOwn),
        ).size,
      ).toBe(12);
    expect(new Set(hands.flat().filter((text) => !isOwn(text))).size).toBe(36);
    expect(hands.some((one) => isOwn(one[0]))).toBe(true);
  });

  it('gives a tiny deck its turn beside a large one', async () => {
    const { add, hand } = table();
    const own = [add(numbered('culprit', 500, 'Large')), add(numbered('culprit', 2, 'Tiny'))];
    const dealt = await hand(10, { builtIn: false, own });
    expect(dealt.map((text) => text.split(' ')[0]).sort()).toEqual([
      ...Array(8).fill('Large'),
      'Tiny',
      'Tiny',
    ]);
  });

  it('deals a duplicate once, and an unfinished card never', async () => {
    const { add, hand, deal } = table();
    const own = [
      add([card('culprit', BUILT_IN[0].toUpperCase()), card('culprit', 'x'.repeat(200))]),
      add([card('culprit', BUILT_IN[0])]),
    ];
    const all = await hand(BUILT_IN.length, { builtIn: true, own });
    expect(all.map((text) => text.toLowerCase()).sort()).toEqual(
      BUILT_IN.map((text) => text.toLowerCase()).sort(),
    );
    expect(await deal(2, { builtIn: false, own })).toMatchObject({ error: { code: 'deck-too-small' } });
  });

  it('falls back on the built-in deck for a kind that the chosen decks lack, or a deck that is gone', async () => {
    const { add, hand } = table();
    const own = [add(numbered('trivia', 3)), 'gone', '../settings'];
    expect((await hand(4, { builtIn: false, own })).map(isOwn)).toEqual([false, false, false, false]);
  });

  it('gives a seeded table the same cards whatever was played before', async () => {
    const { hand } = table();
    await hand(50);
    expect(await hand(6, undefined, true)).toEqual(
      dealBuiltIn({ culprit: 6 }, createRandom(0)).culprit.map(({ text }) => text),
    );
  });

  it('opens the frozen sample of its memory', async () => {
    const home = temporaryHome();
    copyFileSync('tests/fixtures/formats/used-cards-v1.json', join(home, 'used-cards.json'));
    const store = {
      open: () => ({
        ok: true,
        value: {
          details: new Map(),
          playable: { culprit: ['Ants', 'Bees', 'Cats', 'Dogs'].map((text) => [text]) },
        },
      }),
    };
    const order = { needed: { culprit: 1 }, decks: { builtIn: false, own: ['party'] }, repeatable: false };
    const dealt = await new Dealer(
      home,
      () => {},
      () => inlineLibrary(store as never),
    ).deal({ ...order, seed: 1 });
    expect(dealt).toMatchObject({ value: { culprit: [{ text: 'Cats' }] } });
  });
});

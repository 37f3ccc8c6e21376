import { expect, it } from 'vitest';
import { builtInDeck, readRows } from '@main/decks/built-in';
import { cellsOf } from '@main/decks/card-rules';
import { familyDeck, suitsFamily } from '@main/decks/family';
import { CARD_KINDS } from '@shared/cards';
import { startHost } from '../support/host';
import { bot, person } from '../support/occupants';

const wordsOf = (kind, cards) => cards.flatMap((card) => cellsOf(kind, card));
const THEORY = { game: 'theory', occupants: [person(), bot('random'), bot('random')] };

async function dealt({ host, screen }, setup) {
  return host.tables.find(await screen.sit(setup)).timeline.header.stock;
}

it.each(CARD_KINDS)('has at least 60 %s cards, each from the built-in deck', (kind) => {
  const family = familyDeck(kind);
  expect(family.length).toBeGreaterThanOrEqual(60);
  expect(family).toHaveLength(readRows('family').filter(([listed]) => listed === kind).length);
  const all = wordsOf(kind, builtInDeck(kind));
  expect(wordsOf(kind, family).filter((word) => !all.includes(word))).toEqual([]);
});

it.each(CARD_KINDS)('has no built-in %s card that a family would be refused for typing', (kind) => {
  expect(builtInDeck(kind).filter((card) => !suitsFamily(cellsOf(kind, card)))).toEqual([]);
});

it('deals only those under the family setting, for the largest games', async () => {
  const started = startHost();
  await started.screen.must('settings.change', { family: true });
  const twelve = Array.from({ length: 12 }, (_, seat) => person(`P${seat}`));
  const stocks = [
    await dealt(started, { game: 'theory', occupants: twelve }),
    await dealt(started, { game: 'scorpion', occupants: [person()], options: { size: 6 } }),
  ];
  for (const kind of CARD_KINDS) {
    const cards = stocks.flatMap((stock) => stock[kind]);
    expect(cards.length).toBeGreaterThan(0);
    for (const card of cards) expect(familyDeck(kind)).toContainEqual(card);
  }
});

it('leaves a seeded deal as it is for everyone', async () => {
  const started = startHost();
  const usual = await dealt(started, { ...THEORY, seed: 7 });
  await started.screen.must('settings.change', { family: true });
  expect(await dealt(started, { ...THEORY, seed: 7 })).toEqual(usual);
});

it('deals a family’s own cards, but not the rude ones', async () => {
  const started = startHost();
  await started.screen.must('settings.change', { family: true });
  const cards = ['Uncle Derek', 'Wankers'].map((text, index) => ({
    id: `c${index}`,
    kind: 'culprit',
    cells: [text],
  }));
  const { id } = await started.screen.must('decks.create', { name: 'Ours', cards });
  const { culprit } = await dealt(started, { ...THEORY, decks: { own: [id], builtIn: true } });
  expect(wordsOf('culprit', culprit)).toContain('Uncle Derek');
  expect(wordsOf('culprit', culprit)).not.toContain('Wankers');
});

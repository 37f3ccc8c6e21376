import { MAX_DECK_CARDS, MAX_DECK_FILE_BYTES } from '@shared/contract/deck-limits';
import { range } from '@shared/lists';
import { accents, people, type WorstCase } from './case';

const fileOf = (name: string, contents: string) => ({
  name,
  base64: Buffer.from(contents).toString('base64'),
  kind: 'trivia',
});

/** At the most cards, this is also nearly the most text that a deck may hold. */
const cardsOf = (count: number) =>
  range(count).map((index) => ({
    id: String(1e6 + index),
    kind: 'trivia',
    cells: [`The little café at no. ${index}`, `Paris, Texas, exit ${index}`, `The last answer of ${index}`],
  }));

export const deckCases: WorstCase[] = [
  {
    title: 'A deck cell under a pile of accents, marks',
    sizes: [30_000, 300_000, 3_000_000],
    async run(size, { host }, measure) {
      const file = fileOf('deck.json', JSON.stringify(['Cat', `a${accents(size)}`]));
      await measure<{ problems: unknown[] }[]>(
        'preview',
        () => host.ask('decks.read', file),
        ([part]) => `${part?.problems.length} row refused`,
      );
    },
  },
  {
    title: 'The largest deck file, bytes',
    sizes: [Math.floor(MAX_DECK_FILE_BYTES / 10), MAX_DECK_FILE_BYTES],
    async run(size, { host }, measure) {
      const file = fileOf('deck.json', '["Cat"]'.padEnd(size));
      await measure('preview', () => host.ask('decks.read', file));
    },
  },
  {
    title: 'The largest deck, cards',
    sizes: [MAX_DECK_CARDS / 10, MAX_DECK_CARDS],
    async run(size, { host }, measure) {
      const cards = cardsOf(size);
      const packed = JSON.stringify(cards);
      await measure('create from a list', () => host.ask('decks.create', { name: 'Big', cards }));
      const created = await measure<{ id: string }>('create from its JSON', () =>
        host.ask('decks.create', { name: 'Big', cards: packed }),
      );
      if (!created.ok) return;
      const { id } = created.value;
      await measure('open', () => host.ask('decks.open', { id }));
      await measure('edit one card', () =>
        host.ask('decks.edit', { id, cards: [{ ...cards[0], cells: ['New'] }] }),
      );
      const setup = { game: 'scorpion', occupants: people(1), decks: { builtIn: true, own: [id] } };
      await measure('deal a table', () => host.ask('table.create', setup));
      const file = await measure('export a workbook', () => host.ask('decks.export', { id, format: 'xlsx' }));
      if (!file.ok) return;
      await measure('preview it', () =>
        host.ask('decks.read', { name: '', base64: file.value, kind: 'trivia' }),
      );
    },
  },
];

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MAX_DECK_TEXT, MAX_TYPED_TEXT } from '@shared/contract/deck-limits';
import { range } from '@shared/lists';
import { codeOf, startHost, temporaryHome } from '../support/host';
import { card } from './support';

const FROZEN = readFileSync('tests/fixtures/formats/deck-v1.json', 'utf8');

function hostWith(files: Record<string, string>) {
  const home = temporaryHome();
  const folder = join(home, 'decks');
  mkdirSync(folder);
  for (const [id, text] of Object.entries(files)) writeFileSync(join(folder, `${id}.json`), text);
  const contents = (start: string) =>
    readdirSync(folder)
      .filter((file) => file.startsWith(start))
      .map((file) => readFileSync(join(folder, file), 'utf8'));
  return { ...startHost({ home }), contents };
}

const idsIn = async (screen, id: string) =>
  (await screen.must('decks.open', { id })).deck.cards.map((one) => one.id);

describe('stored decks', () => {
  it('opens the frozen sample of version 1', async () => {
    const { screen } = hostWith({ party: FROZEN });
    expect(await screen.must('decks.list')).toMatchObject([
      {
        id: 'party',
        name: 'Zoë’s party',
        counts: { headline: 1, trivia: 1, conspiracy: 1, accomplice: 1, culprit: 1 },
      },
    ]);
    const { deck, review } = await screen.must('decks.open', { id: 'party' });
    expect(deck).toEqual(JSON.parse(FROZEN).data);
    expect(review).toEqual({
      faults: [['a4', expect.stringContaining('needs a keyword')]],
      duplicates: ['a7'],
    });
  });

  it.each([
    ['torn', FROZEN.slice(0, FROZEN.indexOf('being typed')), ['a1', 'a2', 'a3']],
    ['corrupt in the middle', FROZEN.replace('["007"]', '[\0\0\0'), ['a2', 'a3', 'a4', 'a5', 'a6', 'a7']],
    ['partly wrong', FROZEN.replace('"trivia"', '"tarot"'), ['a1', 'a3', 'a4', 'a5', 'a6', 'a7']],
  ])('sets a %s file aside and recovers its whole cards', async (_, text, ids) => {
    const { screen, contents } = hostWith({ party: text });
    expect(await screen.must('decks.list')).toMatchObject([{ name: 'Zoë’s party' }]);
    expect(await idsIn(screen, 'party')).toEqual(ids);
    expect(contents('party.json.damaged')).toEqual([text]);
    expect(screen.notices()).toEqual([expect.stringContaining('party.json was damaged')]);
  });

  it('leaves a newer file alone and opens the others', async () => {
    const newer = FROZEN.replace('"version":1', '"version":2');
    const { screen, contents } = hostWith({ newer, party: FROZEN });
    expect(await screen.must('decks.list')).toMatchObject([{ id: 'party' }]);
    expect((await screen.ask('decks.edit', { id: 'newer', name: 'Mine' })).ok).toBe(false);
    expect((await screen.ask('decks.delete', { id: 'newer' })).ok).toBe(false);
    expect(contents('newer')).toEqual([newer]);
    expect(screen.notices()).toEqual([expect.stringContaining('from a newer Spare Seat')]);
  });

  it('keeps the edits of two hosts on one folder, and acts once on an edit sent twice', async () => {
    const { screen, home } = hostWith({ party: FROZEN });
    const other = startHost({ home }).screen;
    await idsIn(other, 'party');
    const mine = { id: 'party', cards: [{ id: 'b1', kind: 'culprit', cells: ['Mine'] }] };
    await screen.must('decks.edit', mine);
    await other.must('decks.edit', { id: 'party', cards: [{ id: 'a1', kind: 'headline', cells: [] }] });
    await screen.must('decks.edit', mine);
    expect(await idsIn(other, 'party')).toEqual(['a2', 'a3', 'a4', 'a5', 'a6', 'a7', 'b1']);
  });

  it('refuses an edit past the limits, or of a deleted deck, and changes nothing', async () => {
    const { screen } = hostWith({ party: FROZEN });
    const cards = range(MAX_DECK_TEXT / MAX_TYPED_TEXT).map(() =>
      card('headline', 'x'.repeat(MAX_TYPED_TEXT)),
    );
    expect(codeOf(await screen.ask('decks.edit', { id: 'party', cards }))).toBe('too-large');
    expect(await idsIn(screen, 'party')).toHaveLength(7);
    await screen.must('decks.delete', { id: 'party' });
    expect(codeOf(await screen.ask('decks.edit', { id: 'party', name: 'Back' }))).toBe('no-such-deck');
    expect(await screen.must('decks.list')).toEqual([]);
  });

  it('takes cards as a list or as its JSON, and checks both alike', async () => {
    const { screen } = hostWith({});
    const cards = [card('culprit', 'Cat')];
    for (const pack of [(list) => list, JSON.stringify]) {
      const { id } = await screen.must('decks.create', { name: '', cards: pack(cards) });
      const edited = await screen.ask('decks.edit', { id, cards: pack([{ ...cards[0], kind: 'tarot' }]) });
      expect(edited).toMatchObject({
        error: { code: 'malformed', message: expect.stringMatching(/^cards\.0\.kind: /) },
      });
      expect((await screen.must('decks.open', { id })).deck.cards).toEqual(cards);
    }
    expect(codeOf(await screen.ask('decks.create', { name: '', cards: '[{' }))).toBe('malformed');
  });

  it.each(['json', 'xlsx'])(
    'exports a whole deck as %s, and previews it against the original',
    async (format) => {
      const { screen } = hostWith({ party: FROZEN });
      const base64 = await screen.must('decks.export', { id: 'party', format });
      const parts = await screen.must('decks.read', { name: '', base64, kind: 'headline', into: 'party' });
      expect(parts.map(({ cards }) => cards.length)).toEqual([1, 1, 1, 1, 2]);
      expect(parts.flatMap(({ cards }) => cards).every(({ duplicate }) => duplicate)).toBe(true);
      expect(codeOf(await screen.ask('decks.export', { id: 'party', format: 'csv' }))).toBe('one-kind-only');
    },
  );
});

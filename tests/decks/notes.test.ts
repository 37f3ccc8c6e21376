import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { termOf } from '@main/bots/scorpion/terms';
import { inlineThinker } from '@main/bots/thinker';
import { DeckStore } from '@main/decks/deck-store';
import { games } from '@main/games/registry';
import { withoutLine } from '@main/table/redact';
import { wordsOfNote } from '@main/words/note-words';
import { knowledgeFor } from '@main/table/knowledge';
import { pieceOf } from '@main/words/headlines/pieces';
import { knowing } from '@main/words/knowledge';
import { withNotesSplit } from '@shared/card-notes';
import { CARD_KINDS } from '@shared/cards';
import { EXPORT_FORMATS, MAX_DECK_TEXT } from '@shared/contract/deck-limits';
import { range } from '@shared/lists';
import { FakeOllama, FAULTS } from '../support/fake-ollama';
import { codeOf, startHost, temporaryHome } from '../support/host';
import { bot, person } from '../support/occupants';
import { card, partOf } from './support';

const DEREK = { note: 'my uncle, loves his caravan', links: ['Tent', 'Awning'] };
const PAT = { note: 'golf' };
const pair = { ...card('accomplice', 'Derek', 'Pat'), notes: [DEREK, PAT] };

function stored(cards: object[]) {
  const home = temporaryHome();
  const open = () => new DeckStore(home, () => {});
  const { id } = open().create('Ours', cards as never).value;
  const edit = (change: object) => open().edit(id, undefined, [change] as never);
  return { path: join(home, 'decks', `${id}.json`), edit, cards: () => open().open(id).value.deck.cards };
}

describe('notes in a stored deck', () => {
  it.each([
    ['the same cells', ['Derek', 'Pat'], [DEREK, PAT]],
    ['the cells in another order', ['Pat', 'Derek'], [PAT, DEREK]],
    ['a respelt name', ['Derrick', 'Pat'], [DEREK, PAT]],
    ['a cell less', ['Pat'], [PAT]],
    ['a new first cell', ['Sam', 'Derek'], [{}, DEREK]],
  ])('outlast an edit that knows none, with %s', (_, cells, notes) => {
    const deck = stored([pair]);
    deck.edit({ id: pair.id, kind: pair.kind, cells });
    expect(deck.cards()).toEqual([{ ...pair, cells, notes }]);
  });

  it('go when an edit clears them, as roles do', () => {
    const word = { ...card('headline', 'Yeets'), roles: ['verbs'] };
    const deck = stored([pair, word]);
    deck.edit({ id: word.id, kind: 'headline', cells: ['Yoinks'] });
    expect(deck.cards()[1].roles).toEqual(['verbs']);
    deck.edit({ ...pair, notes: [] });
    deck.edit({ ...word, roles: [] });
    expect(deck.cards().map(Object.keys)).toEqual(range(2).map(() => ['id', 'kind', 'cells']));
  });

  it('lose their links when they are reworded, but not when they are only punctuated', () => {
    const deck = stored([pair]);
    deck.edit({ ...pair, notes: [{ ...DEREK, note: 'My uncle. Loves his caravan!' }] });
    expect(deck.cards()[0].notes[0].links).toEqual(DEREK.links);
    deck.edit({ ...pair, notes: [{ ...DEREK, note: 'sold the caravan' }] });
    expect(deck.cards()[0].notes).toEqual([{ note: 'sold the caravan' }]);
  });

  it('are salvaged from a torn file, and a damaged one costs only itself', () => {
    const torn = stored([pair, card('culprit', 'Lost')]);
    writeFileSync(torn.path, readFileSync(torn.path, 'utf8').replace(/Lost.*/s, ''));
    expect(torn.cards()).toEqual([pair]);
    const damaged = stored([pair]);
    writeFileSync(damaged.path, readFileSync(damaged.path, 'utf8').replace('"golf"', '7'));
    expect(damaged.cards()).toEqual([{ ...pair, notes: [DEREK, {}] }]);
  });

  it('count towards the limit on text', () => {
    const cards = range(MAX_DECK_TEXT / 200).map(() => ({
      ...card('culprit', 'x'),
      notes: [{ note: 'n'.repeat(200) }],
    }));
    expect(codeOf(new DeckStore(temporaryHome(), () => {}).create('Long', cards))).toBe('too-large');
  });

  it('open from the frozen sample', () => {
    const home = temporaryHome();
    mkdirSync(join(home, 'decks'));
    copyFileSync('tests/fixtures/formats/deck-v1-notes.json', join(home, 'decks', 'old.json'));
    const { cards } = new DeckStore(home, () => {}).open('old').value.deck;
    expect(cards.map(({ notes, roles }) => notes ?? roles)).toEqual([
      [{}, DEREK],
      ['verbs', 'intransitive'],
    ]);
  });
});

describe('a note typed as part of a card', () => {
  it.each([
    [['Derek: my uncle, loves his caravan'], ['Derek'], ['my uncle, loves his caravan']],
    [['Derek: my uncle', 'loves his caravan'], ['Derek'], ['my uncle, loves his caravan']],
    [
      ['Gran', 'Pat: Plays tennis'],
      ['Gran', 'Pat'],
      [undefined, 'Plays tennis'],
    ],
  ])('is parted from %j', (typed, cells, notes) => {
    const split = withNotesSplit(card('accomplice', ...typed));
    expect([split.cells, split.notes.map(({ note }) => note)]).toEqual([cells, notes]);
  });

  it.each(['Star Wars: A New Hope', 'Rambo: Return of the Jedi', '12:30', 'http://example'])(
    'is not seen in %s',
    (text) => expect(withNotesSplit(card('culprit', text))).toBeUndefined(),
  );
});

describe('notes in a file', () => {
  const awkward = { note: '=SUM(1), "quoted"; -x', links: ['+Plus', '-Minus', 'Café'] };
  const cards = [
    card('accomplice', 'Plain', 'Card'),
    { ...card('accomplice', '', 'Second'), notes: [{}, awkward] },
    { ...pair, id: card('accomplice').id },
    { ...card('headline', 'Yeets'), roles: ['verbs', 'intransitive'] },
    { ...card('conspiracy', 'Why?', 'Drawer', 'Derek'), notes: [{}, {}, DEREK] },
    { ...card('culprit', 'Pat, again'), notes: [PAT] },
    { ...card('trivia', 'A', 'B', 'C', 'D', 'E', 'F'), notes: range(6).map(() => DEREK) },
  ];
  const tidied = cards.with(1, { ...cards[1], cells: ['Second'], notes: [awkward] } as never);

  it.each(EXPORT_FORMATS)('come back from %s, and are left out unless asked for', async (format) => {
    const { screen } = startHost();
    const { id } = await screen.must('decks.create', { name: 'Ours', cards });
    for (const kind of CARD_KINDS) {
      async function readBack(notes?: boolean) {
        const base64 = await screen.must('decks.export', { id, format, kind, notes });
        const [part] = await screen.must('decks.read', {
          name: `a.${format}`,
          base64,
          kind: 'culprit',
          guessKind: true,
        });
        expect(JSON.stringify([part.problems, part.notes])).not.toContain('left out');
        return part.cards.map(({ line, duplicate, ...rest }) => ({ kind: part.kind, ...rest }));
      }
      const expected = tidied.filter((each) => each.kind === kind).map(({ id, ...rest }) => rest);
      expect(await readBack(true)).toEqual(expected);
      expect(await readBack()).toEqual(expected.map(({ cells }) => ({ kind, cells })));
    }
  });

  it('stay with their cell whichever columns are chosen', async () => {
    const file = 'Face 1,Face 2,Bot Note 2\nGran,Pat,golf\n';
    const { cards: read } = await partOf(file, 'accomplice', 'a.csv', { columns: [2, 1] });
    expect(read).toMatchObject([{ cells: ['Pat', 'Gran'], notes: [PAT] }]);
  });

  it('are refused with their line when too long, and never cut short', async () => {
    const { cards: read, problems } = await partOf(
      `culprit,bot note 1\nPat,golf\nSam,${'n'.repeat(201)}`,
      'culprit',
    );
    expect([read.length, problems]).toEqual([
      1,
      [{ line: 3, message: expect.stringContaining('200 characters') }],
    ]);
  });

  it('leave a list of people its names, which are no headings', async () => {
    const list = 'Derek: my uncle, loves his caravan\nPat: postman, keeps pigeons\nSam: runs, swims';
    const names = async (hints: object) =>
      (await partOf(list, 'accomplice', 'a.txt', hints)).cards.map(({ cells }) => cells[0]);
    expect(await names({})).toEqual(['Derek: my uncle', 'Pat: postman', 'Sam: runs']);
    expect(await names({ noted: true, separator: 'none', each: false })).toEqual(['Derek', 'Pat', 'Sam']);
  });

  it('are not taken from a plain column of notes, nor from a colon unless asked', async () => {
    const plain = await partOf('Culprit,Notes\nDerek: my uncle,golf\n', 'culprit');
    expect(plain.cards).toEqual([{ line: 2, cells: ['Derek: my uncle'], duplicate: false }]);
    const hints = { noted: true, separator: 'none', each: false };
    const asked = await partOf(
      `1. Derek: ${DEREK.note}\n2. Pat\n3. Sam: a, b, c`,
      'accomplice',
      'a.txt',
      hints,
    );
    expect(asked.cards.map(({ cells, notes }) => [...cells, notes?.[0].note])).toEqual([
      ['Derek', DEREK.note],
      ['Pat', undefined],
      ['Sam', 'a, b, c'],
    ]);
  });
});

describe('notes at a table', () => {
  const people = range(30).flatMap((index) => [
    { ...card('accomplice', `Zorblat${index}`), notes: [{ note: 'my uncle, Qqsecret, loves his caravan' }] },
    { ...card('culprit', `Zorblit${index}`), notes: [{}] },
  ]);
  const bots = range(3).map((seat) => bot('plain', `Bot ${seat}`));

  it(
    'are played from the save once the deck is gone, and reach no screen or exported game',
    { timeout: 120_000 },
    async () => {
      const first = startHost();
      const deck = await first.screen.must('decks.create', { name: 'Ours', cards: people });
      const setup = {
        game: 'theory',
        occupants: [person(), ...bots.slice(1)],
        decks: { builtIn: false, own: [deck.id] },
      };
      const id = await first.screen.sit(setup);
      await first.screen.must('decks.delete', { id: deck.id });
      await first.host.close();

      const { screen } = startHost({ home: first.home });
      await screen.watch(id, 0);
      const { view } = await screen.finish();
      const lists = [...view.past, view.round].flatMap((round) => round.lists).filter(({ seat }) => seat > 0);
      const throughNote = lists.filter(({ entries }) =>
        entries.some(({ text }) => /^(?:Caravan|Uncle)$/.test(text)),
      );
      expect(throughNote.length).toBe(lists.length);
      expect(JSON.stringify(screen.events) + (await screen.must('history.export', { id }))).not.toContain(
        'Qqsecret',
      );
    },
  );

  it('tell a bot the same whatever was dealt', async () => {
    async function told(seed: number) {
      const inputs = [];
      const thinker = {
        ...inlineThinker,
        run: (name, input) => (inputs.push(input), inlineThinker.run(name, input)),
      };
      const { screen } = startHost({ thinker, seed });
      const deck = await screen.must('decks.create', { name: 'Ours', cards: people });
      await screen.sit(
        {
          game: 'theory',
          occupants: [...bots.slice(0, 2), person()],
          decks: { builtIn: true, own: [deck.id] },
        },
        2,
      );
      while (inputs.length === 0) await screen.move();
      return inputs[0].knowledge;
    }
    const knowledge = await told(1);
    expect(knowledge).toHaveLength(30);
    expect(await told(2)).toEqual(knowledge);
  });

  it('lose a line that the host hides', () => {
    const notes = { everyone: [{ text: 'Derek', note: 'loves golf', links: ['Golf', 'Tee'] }], dealt: [] };
    const record = { header: { stock: { headline: [], trivia: [] }, notes }, events: [] } as never;
    const [fact] = withoutLine(games.theory, record, 'Golf').header.notes.everyone;
    expect([wordsOfNote(fact.note), fact.links]).toEqual([[], ['Tee']]);
  });

  it('hold back a dealt card’s until it is in view, and rude parts from a family', () => {
    const rude = { text: 'Derek', note: 'my uncle, a wanker, loves golf', links: ['Tent', 'Wanker'] };
    const notes = { everyone: [rude], dealt: ['Pat', 'Sam'].map((text) => ({ text, links: ['Golf'] })) };
    const timeline = { header: { notes }, game: { cardTextsIn: (view) => view } } as never;
    expect(knowledgeFor(timeline, ['Pat'])).toEqual([rude, notes.dealt[0]]);
    expect(knowledgeFor(timeline, [], true)).toEqual([
      { text: 'Derek', note: 'my uncle, loves golf', links: ['Tent'] },
    ]);
  });
});

describe('Crazy the Scorpion', () => {
  it('deals a headline with its roles', async () => {
    const { screen } = startHost();
    const cards = range(20).map((index) => ({ ...card('headline', `Yeet${index}`), roles: ['adjective'] }));
    const deck = await screen.must('decks.create', { name: 'Ours', cards });
    await screen.sit({ game: 'scorpion', occupants: [person()], decks: { builtIn: false, own: [deck.id] } });
    await screen.move();
    const { grid, hand } = screen.latest().view;
    const roles = [...grid, ...hand]
      .filter(({ kind }) => kind === 'headline')
      .map((each) => each.roles.join());
    expect(new Set(roles)).toEqual(new Set(['adjective']));
  });

  it.each([
    ['Peng', ['adjective'], 'quality'],
    ['Derek', ['verbs'], 'does'],
    ['Ghosts', ['verbs', 'intransitive'], 'acts'],
    ['Ghosts', ['intransitive'], 'acts'],
    ['Round Behind', ['preposition'], 'link'],
  ])('plays %s as %j', (text, roles, part) => {
    expect(pieceOf(termOf({ kind: 'headline', text, roles } as never)).fits[part]).toBeGreaterThan(0.7);
  });

  it('takes an answer for what its note calls it', () => {
    const kindOf = () => termOf({ kind: 'trivia', text: 'Biscuit' }).kind;
    expect(knowing([{ text: 'Biscuit', note: 'our dog, eats socks', links: [] }], kindOf)).toBe('creature');
    expect(kindOf()).not.toBe('creature');
  });
});

describe('widening a note', () => {
  async function widening() {
    const ollama = await new FakeOllama().start();
    onTestFinished(() => ollama.stop());
    const { host, screen } = startHost();
    host.basics.settings.change({ ollamaHost: ollama.host });
    return {
      ollama,
      widen: () => screen.ask('decks.widenNote', { text: 'Derek', ...DEREK, model: 'tiny:latest' }),
    };
  }

  it('adds the model’s clean, new ideas after the links that it has', async () => {
    const { ollama, widen } = await widening();
    ollama.answers.things = () => ['Campsite', 'Wanker', 'Caravans', 'Honey', 'Hive', '<b>Beach'];
    expect((await widen()).value).toEqual(['Tent', 'Awning', 'Campsite']);
  });

  it('says why a model failed', async () => {
    const { ollama, widen } = await widening();
    ollama.fault = FAULTS['status 500'];
    expect(codeOf(await widen())).toMatch(/^model-/);
  });
});

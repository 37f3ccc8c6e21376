import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { range } from '@shared/lists';
import { freezeTime, partyHost } from '../party/support';
import { codeOf, startHost } from '../support/host';
import { person } from '../support/occupants';
import { botSquare, finishedSquare, isWrittenUp, TRUSTED, trustModels, verdictAt } from './scorpion-support';
import { modelSeat, startFake } from './support';

const coveredIn = ({ articles }) => articles.filter(({ writer }) => writer);
const witnessIn = (text: string) => /(?:Mrs?|Ms|Miss|Canon) [A-Z]\w+/.exec(text)?.[0];
const saveOf = (home: string, id: string) => readFileSync(join(home, 'finished', `${id}.jsonl`), 'utf8');

describe('the write-up', () => {
  test('arrives story by story, with one witness throughout', async () => {
    await startFake();
    const { screen, id } = await finishedSquare();
    const { written } = await screen.until(isWrittenUp);
    const quotes = Object.values(written).map(({ text }) => text);
    expect(quotes.length).toBeGreaterThan(2);
    expect([...new Set(quotes.map(witnessIn))]).toEqual([expect.any(String)]);
    const covered = coveredIn(await verdictAt(screen, id));
    expect(covered.map(({ writer }) => writer)).toEqual(quotes.map(() => ({ model: 'tiny', part: 'quote' })));
    const progress = screen.events.flatMap(({ data }) => data.writing ?? []);
    expect([...new Set(progress.map(({ done }) => done))]).toEqual(range(progress[0].total));
  });

  test('is whole articles from a trusted seat, each shown the one before', async () => {
    const fake = await startFake();
    let count = 0;
    fake.answers.article = ({ headline, witness }) =>
      `${headline} number ${++count}, says ${witness.split(',')[0]}.`;
    trustModels(TRUSTED);
    const { screen } = startHost();
    const id = await screen.sit({ ...botSquare, occupants: [modelSeat('wire'), modelSeat('gossip')] }, null);
    await screen.until(isWrittenUp);
    const covered = coveredIn(await verdictAt(screen, id));
    expect(covered.map(({ writer }) => writer.part)).toEqual(Array(6).fill('whole'));
    expect(JSON.parse(fake.questions.at(-1).messages.at(-1).content).previous).toContain('number 5');
  });

  test('leaves the built-in story where the model has nothing to the point, and does not ask again', async () => {
    const fake = await startFake();
    const good = fake.answers.says;
    let asked = 0;
    fake.answers.says = (data, format) =>
      asked++ === 0 ? good(data, format) : 'I have nothing whatever to add.';
    const { screen, id } = await finishedSquare();
    await screen.until(isWrittenUp);
    const verdict = await verdictAt(screen, id);
    expect(coveredIn(verdict)).toHaveLength(1);
    expect(JSON.stringify(verdict)).not.toContain('whatever to add');
    await screen.must('table.leave');
    fake.answers.says = good;
    await screen.watch(id, null);
    expect(await verdictAt(screen, id)).toEqual(verdict);
  });
});

describe('what a model wrote', () => {
  test('goes with an exported game to a computer that has no model', async () => {
    const fake = await startFake();
    const { screen, id, home } = await finishedSquare();
    const { written } = await screen.until(isWrittenUp);
    const verdict = await verdictAt(screen, id);
    const text = await screen.must('history.export', { id });
    for (const log of [text, saveOf(home, id)]) expect(JSON.parse(log.split('\n')[0]).version).toBe(3);
    await fake.stop();

    const other = startHost().screen;
    const imported = await other.must('history.import', { name: 'paper.spareseat', text });
    expect((await other.watch(imported.id, null)).written).toEqual(written);
    expect(await verdictAt(other, imported.id)).toEqual(verdict);

    const kept = (key: string, work: object) => `${JSON.stringify({ type: 'kept', key, work })}\n`;
    for (const extra of [
      kept('long', { text: 'x'.repeat(1001) }),
      kept('high', { score: 2 }),
      kept('twice', {}).repeat(2),
      range(201)
        .map((index) => kept(`many ${index}`, { text: 'x' }))
        .join(''),
    ])
      expect(codeOf(await other.ask('history.import', { name: 'bad', text: text + extra }))).toBe('damaged');
  });

  test('is read from a frozen game', async () => {
    const { screen } = startHost();
    const text = readFileSync('tests/fixtures/formats/kept-3.jsonl', 'utf8');
    const { id } = await screen.must('history.import', { name: 'kept-3.jsonl', text });
    const { articles, score } = await verdictAt(screen, id);
    expect(score).toBeLessThanOrEqual(10);
    expect(articles.map(({ source, writer }) => [source, writer])).toEqual(
      Array(6).fill(['model', { model: 'tiny', part: 'whole' }]),
    );
  });

  test('changes nothing in a seeded game, which without it is saved as before', async () => {
    await startFake();
    const saves = [];
    for (const judgeModel of ['', 'tiny']) {
      const { screen, home } = startHost();
      await screen.must('settings.change', { judgeModel });
      const id = await screen.sit({ ...botSquare, occupants: [person(), botSquare.occupants[0]], seed: 5 });
      await screen.finish();
      await verdictAt(screen, id);
      saves.push(
        saveOf(home, id)
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line)),
      );
    }
    expect(saves.map(([{ version }]) => version)).toEqual([2, 3]);
    expect(saves[1].filter(({ type }) => type === 'move')).toEqual(saves[0].slice(1));
  });

  test('can be hidden at a party, and loses any part of a card that is hidden', async () => {
    await startFake();
    trustModels(TRUSTED);
    const party = partyHost();
    const { screen, home } = party;
    await screen.must('settings.change', { judgeModel: 'tiny' });
    const { id, phones } = await party.play('scorpion', ['Ann'], { bots: 1, options: { size: 3 } });
    await party.finish(phones, freezeTime());
    const { written, view } = await screen.until(isWrittenUp);
    const [{ text: article }] = Object.values(written);

    await screen.must('party.hideLine', { line: article });
    expect(
      JSON.stringify([screen.latest(), await verdictAt(phones[0], id)]) + saveOf(home, id),
    ).not.toContain(article);
    await screen.must('party.unhide');
    expect(screen.latest().written).toEqual(written);

    const card = view['grid'].find(({ text }) => article.includes(text)).text;
    await screen.must('party.hideLine', { line: card });
    expect(JSON.stringify(screen.latest().written)).not.toContain(card);
  });
});

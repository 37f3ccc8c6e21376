import { expect, test, vi } from 'vitest';
import { EXAMS } from '@main/audition/exams';
import { ReportCards } from '@main/audition/report-cards';
import { withModels } from '@main/cli/engine/model';
import { operations } from '@main/cli/engine/scorpion';
import { byJob, evenTrust } from '@shared/model-jobs';
import { startFake } from '../model/support';
import { digestOf } from '../support/fake-ollama';
import { startHost, temporaryHome } from '../support/host';
import { person } from '../support/occupants';
import { anyValue } from './stand-ins';

test('the engine and an open table go by a card as soon as it is stored', async () => {
  const fake = await startFake();
  fake.answerAll = (_, format) => anyValue(format, () => 0);
  const home = temporaryHome();
  vi.stubEnv('SPARE_SEAT_HOME', home);
  const { screen } = startHost({ home });
  await screen.must('settings.change', { judgeModel: 'tiny' });
  const id = await screen.sit({ game: 'scorpion', occupants: [person(), person()], options: {} });

  async function sourcesAt(level: number, cards: string[]) {
    const jobs = byJob(() => ({ verdict: 'given' as const, answerMs: 1 }));
    const card = { trust: evenTrust(level), jobs, at: 0, ms: 1 };
    new ReportCards(home, () => {}, EXAMS).keep(digestOf('tiny:latest'), card);
    const judged = await withModels(operations)['scorpion.judge']({ cards, model: 'tiny' });
    const question = { topic: 'rate', headlines: [cards] };
    const { ratings } = await screen.must('table.advise', { id, viewer: 0, question });
    return [judged, ratings[0]];
  }
  const [judged, rating] = await sourcesAt(0, ['Gopher', 'Scam']);
  expect(judged).toMatchObject({ value: { source: 'builtin' } });
  expect(rating).not.toHaveProperty('source');
  expect(await sourcesAt(0.9, ['Walrus', 'Scam'])).toMatchObject([
    { value: { source: 'model' } },
    { source: 'model' },
  ]);
});

import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { EXAMS } from '@main/audition/exams';
import { ReportCards } from '@main/audition/report-cards';
import { sitExam } from '@main/audition/sit-exam';
import { checkModel } from '@main/cli/model-check';
import { CAUTIOUS, evenTrust } from '@shared/model-jobs';
import { startFake } from '../model/support';
import { digestOf, FAULTS } from '../support/fake-ollama';
import { codeOf, startHost, temporaryHome } from '../support/host';

// The real exams have tests of their own. These ask whether numbers are odd.
vi.mock('@main/audition/exams', async () => {
  const { z } = await import('zod');
  const { trustFromAnswers } = await import('@main/bots/exam-marks');
  const { JOBS } = await import('@shared/model-jobs');
  const form = {
    system: 'Odd?',
    examples: [],
    field: 'odd',
    format: { type: 'boolean' },
    schema: z.boolean(),
  };
  const exam = (job) => ({
    job,
    edition: 1,
    questions: 12,
    slowestMs: 3_600_000,
    async sit(ask) {
      const right = [];
      for (let number = 0; number < 12; number++)
        right.push(
          (await ask({ ...form, maxTokens: 9, data: { job, number } }))?.value === (number % 2 === 1),
        );
      return trustFromAnswers(right, 1 / 2);
    },
  });
  return { EXAMS: JOBS.map(exam) };
});

const tiny = { model: 'tiny' };
const EARNED = { ...evenTrust(0.9), votes: 0 };

async function start() {
  const fake = await startFake();
  fake.answers.odd = ({ job, number }) => job === 'votes' || number % 2 === 1;
  const home = temporaryHome();
  vi.stubEnv('SPARE_SEAT_HOME', home);
  const { screen } = startHost({ home });
  const card = async () => (await screen.must('models.status')).models[0].card;
  /** Calls `change` once the fake has given that many answers. */
  function after(answers: number, change: () => void) {
    const { odd } = fake.answers;
    fake.answers.odd = (data, format) => (--answers === 0 && change(), odd(data, format));
  }
  return { fake, home, screen, card, after };
}

function listen(method: 'log' | 'error') {
  const spy = vi.spyOn(console, method).mockImplementation(() => {});
  onTestFinished(() => spy.mockRestore());
  return () => spy.mock.calls.flat().join('\n');
}

test('an audition shows its progress, and its card is remembered by digest', async () => {
  const { fake, home, screen, card } = await start();
  expect(await card()).toBeNull();
  const held = await screen.must('models.audition', tiny);
  expect(held).toMatchObject({
    trust: EARNED,
    jobs: { judge: { verdict: 'given' }, votes: { verdict: 'failed' } },
  });
  const told = screen.events.filter(({ event }) => event === 'modelAudition').map(({ data }) => data);
  expect([told[0], told.at(-2), told.at(-1)]).toEqual([
    { ...tiny, job: null, done: 0, total: 60 },
    { ...tiny, job: 'decks', done: 60, total: 60 },
    null,
  ]);
  expect((await startHost({ home }).screen.must('models.status')).models[0].card).toEqual(held);

  fake.models = [{ name: 'renamed:1b', digest: digestOf('tiny:latest') }];
  expect(await card()).toEqual(held);
  fake.models = [{ name: 'tiny:latest', digest: 'pulled again' }];
  expect(await card()).toBeNull();
});

test.each(['a cut connection', 'an error in the stream', 'status 500'])(
  '%s in the middle leaves the earlier card',
  async (name) => {
    const { fake, screen, card, after } = await start();
    const earlier = await screen.must('models.audition', tiny);
    after(20, () => (fake.fault = FAULTS[name]));
    expect(codeOf(await screen.ask('models.audition', tiny))).toMatch(/^model-(absent|failed)$/);
    expect(await card()).toEqual(earlier);
  },
);

test('a model that is replaced in the middle gets no card', async () => {
  const { fake, home, screen, after } = await start();
  after(20, () => (fake.models[0].digest = 'pulled again'));
  expect(codeOf(await screen.ask('models.audition', tiny))).toBe('model-replaced');
  expect(existsSync(join(home, 'auditions.json'))).toBe(false);
});

test('only one runs at a time, and stopping it hangs up and stores nothing', async () => {
  const { fake, screen, card, after } = await start();
  after(15, () => (fake.fault = FAULTS['a hang after the headers']));
  const held = screen.must('models.audition', tiny);
  await fake.until(() => fake.questions.length === 16);
  expect((await screen.must('models.status')).audition).toEqual({
    ...tiny,
    job: 'chains',
    done: 15,
    total: 60,
  });
  expect(codeOf(await screen.ask('models.audition', tiny))).toBe('audition-under-way');
  await screen.must('models.cancel', { job: 'audition' });
  expect([await held, await card()]).toEqual([null, null]);
  await fake.until(() => fake.open === 0);
});

test.each([
  ['garbled', FAULTS['broken JSON']],
  [
    'thinking',
    (response) => response.end('{"message":{"thinking":"Hm"},"done":true,"done_reason":"length"}\n'),
  ],
])('a model that never gives an answer is marked as %s', async (verdict, fault) => {
  const { fake, screen } = await start();
  fake.fault = fault;
  expect(await screen.must('models.audition', tiny)).toMatchObject({
    trust: evenTrust(0),
    jobs: { decks: { verdict, answerMs: null } },
  });
});

test.each([
  [[9000, 900], { verdict: 'given', trust: 0.9, answerMs: 900 }, 12],
  [[1100], { verdict: 'slow', trust: 0, answerMs: 1100 }, 12],
  [[2100], { verdict: 'slow', trust: 0, answerMs: 2100 }, 5],
])('with a limit of a second, right answers in %j ms get %j', async (times, marks, questions) => {
  let answered = 0;
  const ask = async ({ data }) => ({ value: data.number % 2 === 1, ms: times[answered++] ?? times.at(-1) });
  const link = { interview: async (_, work) => ({ result: await work({ ask }), answered, fault: null }) };
  const sitting = { link, thinker: null, signal: new AbortController().signal };
  expect(await sitExam({ ...EXAMS[0], slowestMs: 1000 }, sitting, () => {})).toEqual(marks);
  expect(answered).toBe(questions);
});

test('what "model check" finds is printed, and reaches an app that is already open', async () => {
  const { home, card } = await start();
  expect(await card()).toBeNull();
  const [stdout, stderr] = [listen('log'), listen('error')];
  expect(codeOf(await checkModel('tiny', true))).toBe('accepted');
  expect(JSON.parse(stdout())).toMatchObject({ ...tiny, trust: EARNED, digest: digestOf('tiny:latest') });
  expect(stderr()).toContain('Voting on theories… 24 of 60 questions');
  expect((await card()).trust).toEqual(EARNED);

  writeFileSync(join(home, 'auditions.json'), '{"version":2,"data":"later"}');
  expect(codeOf(await checkModel('tiny', false))).toBe('newer-format');
  expect(stdout()).toMatch(/^Voting on theories +0\.00 .* did not clearly beat guessing/m);
  expect(readFileSync(join(home, 'auditions.json'), 'utf8')).toContain('later');
});

test('"model check" names what is wrong, and prints no card', async () => {
  const { fake } = await start();
  const [stdout, stderr] = [listen('log'), listen('error')];
  expect(codeOf(await checkModel('other', true))).toBe('model-missing');
  expect(codeOf(await checkModel('giant:cloud', true))).toBe('model-cloud');
  await fake.stop();
  expect(await checkModel('tiny', true)).toMatchObject({
    error: { code: 'model-absent', message: expect.stringContaining(fake.host) },
  });
  vi.stubEnv('OLLAMA_HOST', 'what?');
  expect(codeOf(await checkModel('tiny', true))).toBe('model-address');
  expect(stdout() + stderr()).toBe('');
});

test('a stored card opens, and counts only for the exams that were sat', () => {
  const home = temporaryHome();
  const path = join(home, 'auditions.json');
  cpSync('tests/fixtures/formats/auditions-v1.json', path);
  const notify = vi.fn();
  const trustBy = (exams) => new ReportCards(home, notify, exams).trustOf('0123abcd');
  const trust = { judge: 0.42, chains: 0.9, votes: 0, stories: 0, decks: 0.1 };
  expect(trustBy(EXAMS.toReversed())).toEqual(trust);
  expect(trustBy(EXAMS.slice(1))).toEqual(CAUTIOUS);
  expect(trustBy(EXAMS.with(0, { ...EXAMS[0], edition: 2 }))).toEqual(CAUTIOUS);
  expect(notify).not.toHaveBeenCalled();

  writeFileSync(path, readFileSync(path, 'utf8').replace('[', '[{"digest":7},'));
  expect(trustBy(EXAMS)).toEqual(trust);
  expect(notify).toHaveBeenCalledOnce();
});

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { startHost } from '../support/host';

const PROGRESS = {
  generals: {
    '2027-01-04': { done: true, result: { score: 2, par: 1, help: 0 } },
    '2027-01-05': { done: true, result: { score: 1, par: 1, help: 1, gaveUp: true } },
  },
  scorpion: { '2027-01-04': { done: true, result: { score: 81, par: 76, help: 0 } } },
  theory: {
    '2027-01-04': { done: true, result: { score: 7, par: 8, help: 1 } },
    '2027-01-05': { done: false },
  },
};

function withSample() {
  const { screen, host, home } = startHost();
  const id = host.profiles.currentId;
  cpSync('tests/fixtures/formats/daily-1', join(home, 'profiles', id), { recursive: true });
  return { screen, id };
}

it('opens the frozen days whole, and goes on with a case as it was dealt', async () => {
  const { screen } = withSample();
  expect(await screen.must('daily.progress')).toEqual(PROGRESS);
  const { trail } = await screen.must('daily.step', { day: '2027-01-05', steps: 1, text: 'egypt' });
  expect(trail.at(-1)).toMatchObject({ text: 'Egypt', role: 'accomplice' });
  expect((await screen.must('daily.puzzle', { day: '2027-01-04' })).result).toMatchObject({ score: 2 });
  expect(screen.notices()).toEqual([]);
});

it('takes the days to another computer, and brings back what was finished there', async () => {
  const { screen: here, id } = withSample();
  const { screen: there } = startHost();
  const carry = async (from, to) =>
    to.must('profiles.import', { name: 'me', text: await from.must('profiles.export', { id }) });
  await carry(here, there);
  expect(await there.must('daily.progress')).toEqual(PROGRESS);

  for (const [index, text] of ['Egypt', 'Sphinx', 'Lion', 'Mane', 'Hair', 'Hairdressers'].entries())
    await there.must('daily.step', { day: '2027-01-05', steps: 1 + index, text });
  const finished = await there.must('daily.progress');
  await carry(here, there);
  await carry(there, here);
  expect(finished.theory['2027-01-05'].done).toBe(true);
  expect([await here.must('daily.progress'), await there.must('daily.progress')]).toEqual([
    finished,
    finished,
  ]);
});

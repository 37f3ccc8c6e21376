import { cpSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { temporaryHome } from '../support/host';
import { household } from './support';

const SAMPLES = 'tests/fixtures/formats';

async function expectZoe({ screen, me, endings }) {
  expect(await me()).toMatchObject({ name: 'Zoë', face: 'fox' });
  expect(await endings()).toEqual(['lost', 'left', 'resigned']);
  // The square was mended, and counts.
  expect((await screen.must('profiles.record')).totals.scorpion).toEqual({ played: 1, won: 0, lost: 0 });
  expect(screen.notices()).toEqual([]);
}

it('opens the frozen folder of profiles', async () => {
  const home = temporaryHome();
  cpSync(`${SAMPLES}/profiles-1`, home, { recursive: true });
  await expectZoe(household({ home }));
});

it('opens the frozen profile file', async () => {
  const here = household();
  const text = readFileSync(`${SAMPLES}/profile-v1.spareprofile`, 'utf8');
  expect(await here.screen.must('profiles.import', { name: 'Zoë', text })).toMatchObject({
    added: 3,
    unread: 0,
  });
  await expectZoe(here);
});

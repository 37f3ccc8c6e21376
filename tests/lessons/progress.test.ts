import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { puzzlesOf } from '@main/puzzles/collection';
import { LESSON_IDS, LESSON_PUZZLES } from '@shared/games/generals/lessons';
import { codeOf, startHost } from '../support/host';

function withFolder() {
  const started = startHost();
  const folder = join(started.home, 'profiles', started.host.profiles.currentId);
  mkdirSync(folder, { recursive: true });
  return { ...started, path: join(folder, 'lessons.json') };
}

it('keeps each profile’s progress apart', async () => {
  const { screen } = startHost();
  const { current: first } = await screen.must('profiles.list');
  await screen.must('lessons.solved', { lesson: 'demotion' });
  await screen.must('profiles.add', { name: 'Bo' });
  expect(await screen.must('lessons.solved', { lesson: 'two-fronts' })).toEqual({ 'two-fronts': 1 });
  await screen.must('profiles.switch', { id: first });
  expect(await screen.must('lessons.solved', { lesson: 'demotion' })).toEqual({ demotion: 2 });
  expect(codeOf(await screen.ask('lessons.solved', { lesson: 'castling' }))).toBe('malformed');
});

it('opens the frozen sample, and loses nothing when an older export is opened over it', async () => {
  const { screen, host, path } = withFolder();
  cpSync('tests/fixtures/formats/lessons-v1.json', path);
  expect(await screen.must('lessons.progress')).toEqual({ 'denied-general': 3, 'fourth-soldier': 1 });
  const text = await screen.must('profiles.export', { id: host.profiles.currentId });
  await screen.must('lessons.solved', { lesson: 'fourth-soldier' });
  await screen.must('profiles.import', { name: 'Ann.spareprofile', text });
  expect(await screen.must('lessons.progress')).toEqual({ 'denied-general': 3, 'fourth-soldier': 2 });
});

it('keeps the lessons that damage has spared, and says so', async () => {
  const { screen, path } = withFolder();
  writeFileSync(path, '{"version":1,"data":{"denied-general":3,"demotion":"x"}}');
  expect(await screen.must('lessons.progress')).toEqual({ 'denied-general': 3 });
  expect(screen.notices()).toHaveLength(1);
});

it.each(LESSON_IDS)('has enough puzzles to finish the lesson on %s', (theme) => {
  expect(puzzlesOf({ theme, easy: true }).length).toBeGreaterThanOrEqual(LESSON_PUZZLES);
});

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { startHost } from '../support/host';
import { person } from '../support/occupants';

const refused = await vi.hoisted(async () => {
  const { default: fs } = await import('node:fs');
  const { syncBuiltinESMExports } = await import('node:module');
  const { renameSync } = fs;
  const paths: string[] = [];
  let tries = 0;
  // Before any import, since the retrying library keeps the function that it finds.
  fs.renameSync = (from, to) => {
    if (++tries % 3 === 0) return renameSync(from, to);
    paths.push(String(to));
    throw Object.assign(new Error('EPERM'), { code: 'EPERM' });
  };
  syncBuiltinESMExports();
  return paths;
});

it('stores settings, decks and a whole game while every rename is refused at first', async () => {
  const { screen, home } = startHost();
  await screen.must('settings.change', { sound: false });
  await screen.must('decks.create', { name: 'Ours' });
  const id = await screen.sit({ game: 'scorpion', occupants: [person()], options: { size: 3 } });
  await screen.finish();
  expect(readdirSync(join(home, 'finished'))).toEqual([`${id}.jsonl`]);
  for (const place of ['settings.json', 'decks', 'tables', 'finished'])
    expect(refused.join()).toContain(place);
  expect(screen.notices()).toEqual([]);
});

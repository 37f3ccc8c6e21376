import * as fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GAME_IDS } from '@shared/games/types';
import { codeOf, startHost, temporaryHome } from '../support/host';
import { bot, person } from '../support/occupants';

const copiesIn = (folder: string) =>
  fs
    .readdirSync(folder)
    .filter((name) => name.includes('.damaged-'))
    .map((name) => fs.readFileSync(join(folder, name), 'utf8'));

async function savedGame(game = 'scorpion', occupants: object[] = [person()]) {
  const { screen, home, host } = startHost();
  const id = await screen.sit({ game, occupants });
  for (let moves = 0; moves < 5; moves++) await screen.move();
  await host.close();
  const path = join(home, 'tables', `${id}.jsonl`);
  return { home, id, path, text: fs.readFileSync(path, 'utf8') };
}

const changeLine = (text: string, index: number, change: (line: string) => string) =>
  text
    .split('\n')
    .map((line, at) => (at === index ? change(line) : line))
    .join('\n');

describe('a damaged save', () => {
  it.each([
    ['a torn last line', (text) => text.slice(0, -20), 4],
    ['a tail of zeros', (text) => text + '\0'.repeat(99), 5],
    ['rubbish in the middle', (text) => changeLine(text, 3, () => '%%%'), 2],
    [
      'an impossible move',
      (text) => changeLine(text, 4, (line) => line.replace(/"row":-?\d+/, '"row":99')),
      3,
    ],
  ])('with %s is kept whole beside the part that is recovered', async (_name, damage, steps) => {
    const { home, id, path, text } = await savedGame();
    fs.writeFileSync(path, damage(text));
    const { screen } = startHost({ home });
    expect((await screen.watch(id, 0)).step).toBe(steps);
    expect(copiesIn(join(home, 'tables'))).toEqual([damage(text)]);
    expect(screen.notices()).toEqual([expect.stringContaining('was damaged')]);

    await screen.move();
    await screen.must('table.leave');
    expect((await screen.watch(id, 0)).step).toBe(steps + 1);
  });

  it('that only lost its last line feed is not damaged at all', async () => {
    const { home, id, path, text } = await savedGame();
    fs.writeFileSync(path, text.trimEnd());
    const { screen } = startHost({ home });
    await screen.watch(id, 0);
    await screen.move();
    await screen.must('table.leave');
    expect((await screen.watch(id, 0)).step).toBe(6);
    expect(screen.notices()).toEqual([]);
  });

  it('with no readable opening is set aside, and the other games are listed', async () => {
    const { home, id } = await savedGame();
    fs.writeFileSync(join(home, 'tables', 'broken.jsonl'), 'not a game');
    const { screen } = startHost({ home });
    expect((await screen.must('table.list')).map((table) => table.id)).toEqual([id]);
    expect(copiesIn(join(home, 'tables'))).toEqual(['not a game']);
  });

  it.each(GAME_IDS)('of %s is opened or refused, whatever is changed in it', async (game) => {
    const { text } = await savedGame(game, [person(), bot('random'), bot('random')]);
    const { screen } = startHost();
    const tokens = text.split(/("(?:[^"\\]|\\.)*"|\d+|\[[^[\]]*\])/);
    const replacement = fc.oneof(fc.json({ maxDepth: 1 }), fc.constantFrom('[]', '0', '5', '""', '\n', ''));
    let copy = 0;
    await fc.assert(
      fc.asyncProperty(fc.nat(tokens.length - 1), replacement, async (index, junk) => {
        const damaged = tokens
          .with(index, junk)
          .join('')
          .replace(/"id":"[\w-]+"/, `"id":"copy-${copy++}"`);
        const imported = await screen.ask('history.import', { name: 'game', text: damaged });
        expect(codeOf(imported)).toMatch(/^(accepted|damaged|newer-format|unknown-game|too-long)$/);
        if (imported.ok) await screen.watch(imported.value.id, null);
      }),
      { seed: 1, numRuns: 80 },
    );
  });
});

describe('a file from a newer version', () => {
  it.each([
    ['of a later format', '"version":2', '"version":4', 'newer-format', 'newer Spare Seat'],
    ['that this version lacks', '"game":"scorpion"', '"game":"whist"', 'unknown-game', 'a game of “whist”'],
  ])('is named and left alone when it is a game %s', async (_name, ours, theirs, code, words) => {
    const { home, id, path, text } = await savedGame();
    const newer = text.replace(ours, theirs);
    fs.writeFileSync(path, newer);
    const { screen } = startHost({ home });
    expect(await screen.must('table.list')).toEqual([]);
    expect(screen.notices()).toEqual([expect.stringContaining(words)]);
    expect(codeOf(await screen.ask('table.watch', { id, viewer: 0 }))).toBe(code);
    expect(codeOf(await screen.ask('history.import', { name: 'game', text: newer }))).toBe(code);
    expect(fs.readFileSync(path, 'utf8')).toBe(newer);
  });

  it('is refused and left alone when it is the settings', async () => {
    const home = temporaryHome();
    const newer = '{"version":2,"data":{"theme":"sepia"}}';
    fs.writeFileSync(join(home, 'settings.json'), newer);
    const { screen } = startHost({ home });
    expect(codeOf(await screen.ask('settings.change', { theme: 'dark' }))).toBe('newer-format');
    expect(fs.readFileSync(join(home, 'settings.json'), 'utf8')).toBe(newer);
  });
});

describe('damaged settings', () => {
  it.each([
    ['{"version":1,"data":{"theme":"dark","sound":"loud"}}', 'dark'],
    ['{"version":1,"da', 'system'],
  ])('%s are set aside, and what is good in them is kept', async (damaged, theme) => {
    const home = temporaryHome();
    fs.writeFileSync(join(home, 'settings.json'), damaged);
    const { screen } = startHost({ home });
    expect(await screen.must('settings.get')).toMatchObject({ theme, sound: true });
    expect(copiesIn(home)).toEqual([damaged]);
    expect(screen.notices()).toEqual([expect.stringContaining('settings.json was damaged')]);
  });
});

import { expect, it } from 'vitest';
import { z } from 'zod';
import { codeOf } from '../support/host';
import { bot, person } from '../support/occupants';
import { household } from './support';

const NOTES = {
  name: 'notes',
  version: 1,
  schema: z.array(z.string()),
  empty: [],
  merge: (ours, theirs) => [...new Set([...ours, ...theirs])].sort(),
};

function computer(seed: number) {
  const home = household({ seed });
  const { screen, host } = home;
  return {
    ...home,
    notes: host.profiles.part<string[]>(NOTES),
    save: async () => screen.must('profiles.export', { id: (await home.me()).profile }),
    open: (text) => screen.must('profiles.import', { name: 'Ann.spareprofile', text }),
    record: () => screen.must('profiles.record'),
    stored: async () => (await screen.must('history.list', { games: ['generals'] })).totals.generals,
  };
}

it('moves a profile with its games, parts and walk-outs, and a second opening adds nothing', async () => {
  const [a, b] = [computer(1), computer(2)];
  await a.screen.must('settings.change', { name: 'Ann' });
  await a.play({ occupants: [person('Ann'), bot('recruit')] });
  await a.screen.must('table.delete', { id: await a.begin() });
  await a.begin();
  await a.play();
  a.notes.update(() => ['one']);
  const text = await a.save();
  const { profile: other } = await b.me();

  expect(await b.open(text)).toMatchObject({ added: 2, known: 0, unread: 0 });
  expect(await b.open(text)).toMatchObject({ added: 0, known: 2, unread: 0 });
  expect(await b.me()).toEqual(await a.me());
  expect(await b.endings()).toHaveLength(4);
  expect(await b.record()).toEqual(await a.record());
  expect([await b.stored(), b.notes.read(), (await b.standing(other)).games]).toEqual([2, ['one'], 0]);
  expect(await a.open(text)).toMatchObject({ added: 0, known: 2 });
});

it('merges two copies that went their own ways', async () => {
  const [a, b] = [computer(1), computer(2)];
  const left = await a.begin();
  await a.play();
  await b.open(await a.save());
  await a.screen.watch(left, 0);
  await a.screen.finish();
  await b.play();
  await b.screen.must('settings.change', { name: 'Annie' });
  a.notes.update(() => ['a']);
  b.notes.update(() => ['b']);

  const [fromA, fromB] = [await a.save(), await b.save()];
  await a.open(fromB);
  await b.open(fromA);
  expect(await b.record()).toEqual(await a.record());
  for (const each of [a, b]) {
    expect([await each.stored(), each.notes.read(), (await each.me()).name]).toEqual([
      3,
      ['a', 'b'],
      'Annie',
    ]);
    expect(await each.endings()).not.toContain('left');
  }
});

it('claims a game that had come alone as a game file', async () => {
  const [a, b] = [computer(1), computer(2)];
  const text = await a.screen.must('history.export', { id: await a.play() });
  await b.screen.must('history.import', { name: 'game.spareseat', text });
  await b.open(await a.save());
  expect([await b.stored(), await b.standing()]).toEqual([1, await a.standing()]);
});

it('takes what is whole from a damaged file, and says how much was not', async () => {
  const [a, b] = [computer(1), computer(2)];
  await a.play();
  await a.play();
  const text = await a.save();
  expect(await b.open(text.slice(0, -200))).toMatchObject({ added: 1, unread: 1 });
  expect(await b.open(`\uFEFF${text.replaceAll('\n', '\r\n\r\n')}`)).toMatchObject({
    added: 1,
    known: 1,
    unread: 0,
  });
});

it('refuses what is no profile, is newer or is too large, and changes nothing', async () => {
  const [a, b] = [computer(1), computer(2)];
  const game = await a.screen.must('history.export', { id: await a.play() });
  const text = await a.save();
  const before = await b.screen.must('profiles.list');
  for (const [bad, code] of [
    ['', 'damaged'],
    [game, 'damaged'],
    [text.replace(/"id":"\w+"/, '"id":"../../elsewhere"'), 'damaged'],
    [text.replace('"version":1', '"version":2'), 'newer-format'],
    [text.replace('"part":"notes"', '"part":"medals"'), 'newer-format'],
    [text.replace('"games":1', '"games":20001'), 'too-long'],
  ])
    expect(codeOf(await b.screen.ask('profiles.import', { name: 'x', text: bad }))).toBe(code);
  expect([await b.screen.must('profiles.list'), await b.stored()]).toEqual([before, 0]);
});

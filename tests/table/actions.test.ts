import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { paramSchemas } from '@shared/contract';
import { GAME_IDS } from '@shared/games/types';
import { codeOf, connect, startHost } from '../support/host';
import { bot, person } from '../support/occupants';

const duel = { game: 'generals', occupants: [person('Ann'), person('Bo')], options: { starter: 0 } };

async function afterTheDraft() {
  const started = startHost();
  const id = await started.screen.sit(duel);
  const other = connect(started.host);
  await other.watch(id, 1);
  await started.screen.move();
  await other.move();
  const saved = () => readFileSync(join(started.home, 'tables', `${id}.jsonl`), 'utf8');
  return { ...started, other, id, saved };
}

describe('an action', () => {
  it('is refused with a reason, and changes nothing, when illegal, stale, out of turn or malformed', async () => {
    const { screen, other, saved } = await afterTheDraft();
    const [before, file, told] = [screen.latest(), saved(), screen.events.length];
    const legal = await screen.anyAction();
    const card = before.view.position.bootCamp[0];

    const refusals = [
      await screen.act({ type: 'turn', turn: { take: card, give: card, target: 1, discards: [] } }),
      await screen.act(legal, { ...before, prompt: { ...before.prompt, id: before.prompt.id - 1 } }),
      await other.act(legal),
      await screen.act({ type: 'turn', turn: 'all of them' }),
    ];

    expect(refusals.map(codeOf)).toEqual([
      expect.not.stringMatching('accepted'),
      'stale',
      'out-of-turn',
      'malformed',
    ]);
    for (const { error } of refusals) expect(error.message).toMatch(/\w+ \w+/);
    expect(saved()).toBe(file);
    expect(screen.events).toHaveLength(told);
  });

  it('succeeds again if it is repeatable, unless a bot gave the answer', async () => {
    const { screen, other, id, saved } = await afterTheDraft();
    const send = async (sender, seat) => {
      const { prompt } = sender.latest();
      const params = { id, seat, promptId: prompt.id, action: await sender.anyAction(), repeatable: true };
      return () => sender.ask('table.act', params);
    };
    const first = await send(screen, 0);
    await first();
    const file = saved();
    expect(await first()).toEqual({ ok: true, value: null });
    expect(saved()).toBe(file);

    const late = await send(other, 1);
    await screen.ask('table.seat', { id, seat: 1, occupant: bot('random') });
    await expect.poll(() => screen.latest().step).toBe(4);
    await screen.ask('table.seat', { id, seat: 1, occupant: person('Bo') });
    expect(codeOf(await late())).toBe('out-of-turn');
  });

  it('counts once when it is sent twice', async () => {
    const { screen } = startHost();
    await screen.sit({ game: 'scorpion', occupants: [person()] });
    const [asked, action] = [screen.latest(), await screen.anyAction()];
    const replies = await Promise.all([screen.act(action, asked), screen.act(action, asked)]);
    expect(replies.map(codeOf)).toEqual(['accepted', 'stale']);
    expect(screen.latest().step).toBe(1);
  });

  it('counts for each of six seats that answer at once', async () => {
    const { host, screen } = startHost();
    const occupants = ['A', 'B', 'C', 'D', 'E', 'F'].map(person);
    const id = await screen.sit({ game: 'theory', occupants, options: { firstArchitect: 0 } });
    await screen.move();
    const screens = occupants.map(() => connect(host));
    const asked = await Promise.all(screens.map((each, seat) => each.watch(id, seat)));
    const lists = await Promise.all(screens.map((each) => each.anyAction()));
    const replies = await Promise.all(screens.map((each, seat) => each.act(lists[seat], asked[seat])));
    expect(replies.map(codeOf)).toEqual(Array(6).fill('accepted'));
    expect(screen.latest().view.phase).toBe('read');
  });

  it('is on disk before anyone is told of it', async () => {
    const { host, screen, id, saved } = await afterTheDraft();
    const linesWhenTold = [];
    host.tables.find(id).watch(null, () => linesWhenTold.push(saved().split('\n').length));
    const before = saved().split('\n').length;
    await screen.move();
    expect(linesWhenTold).toEqual([before + 1]);
  });

  it('waits while the table is paused', async () => {
    const { screen, id } = await afterTheDraft();
    await screen.must('table.pause', { id, paused: true });
    expect(codeOf(await screen.act(await screen.anyAction()))).toBe('paused');
    await screen.must('table.pause', { id, paused: false });
    expect(codeOf(await screen.act(await screen.anyAction()))).toBe('accepted');
  });
});

describe("the host's screen", () => {
  it("can neither see nor play a bot's seat, nor replay or export a game in progress", async () => {
    const { screen } = startHost();
    const id = await screen.sit({ game: 'generals', occupants: [person(), bot('random')] });
    const asked = [
      await screen.ask('table.watch', { id, viewer: 1 }),
      await screen.ask('table.act', { id, seat: 1, promptId: 0, action: {} }),
      await screen.ask('table.advise', { id, viewer: 1, question: { topic: 'hint' } }),
      await screen.ask('table.advise', {
        id,
        viewer: 0,
        question: { topic: 'hint' },
        at: { step: 0, seat: 1 },
      }),
      await screen.ask('table.replay', { id, viewer: 0 }),
      await screen.ask('history.export', { id }),
    ];
    expect(asked.map(codeOf)).toEqual([...Array(3).fill('not-your-seat'), ...Array(3).fill('game-not-over')]);
  });

  it('is left with the public view when its seat goes to a bot', async () => {
    const { screen, id } = await afterTheDraft();
    await screen.must('table.seat', { id, seat: 0, occupant: bot('random') });
    expect(screen.latest()).toMatchObject({ viewer: null, view: { paratrooper: null } });
    expect((await screen.until(({ step }) => step === 3)).seats[1].prompt.due).toBe(true);
  });

  it("never gets another seat's draft", async () => {
    const { screen, other, id } = await afterTheDraft();
    const { prompt, view } = screen.latest();
    const draft = { take: view.position.bootCamp[0], give: null, target: null, discards: [] };
    const told = other.events.length;
    await screen.must('table.draft', { id, seat: 0, promptId: prompt.id, draft });
    expect(screen.latest().draft).toEqual(draft);
    expect(other.events).toHaveLength(told);
    expect((await other.watch(id, 1)).draft).toBeNull();
  });
});

describe('a malformed request', () => {
  it.each([
    ['constructor', {}, 'unknown-request'],
    ['table.watch', { id: '../settings', viewer: null }, 'malformed'],
    ['table.watch', { id: 'gone', viewer: null }, 'no-such-table'],
    ['table.create', { game: 'theory', occupants: [person()] }, 'seat-count'],
    ['table.create', { game: 'generals', occupants: [person(), bot('nobody')] }, 'unknown-bot'],
    ['table.create', { game: 'scorpion', occupants: [person()], options: { size: 7 } }, 'malformed'],
    ['table.create', { game: 'scorpion', occupants: [person('  ')] }, 'malformed'],
  ])('%s %j is refused as %s', async (name, params, code) => {
    expect(codeOf(await startHost().screen.ask(name, params))).toBe(code);
  });

  it.each(GAME_IDS)('never moves a table of %s', async (game) => {
    const { screen } = startHost();
    const id = await screen.sit({ game, occupants: ['A', 'B', 'C'].map(person) });
    const names = Object.keys(paramSchemas).filter((name) =>
      /^table\.(act|draft|advise|undo|seat|playOn)/.test(name),
    );
    const junk = fc.jsonValue({ maxDepth: 3 });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...names), junk, async (name, value) => {
        const params = {
          id,
          seat: 0,
          viewer: 0,
          promptId: 0,
          action: value,
          question: value,
          occupant: value,
          step: value,
          draft: [value],
        };
        expect(codeOf(await screen.ask(name, params))).not.toMatch(/accepted|unexpected/);
      }),
      { seed: 1, numRuns: 200 },
    );
    expect(screen.latest().step).toBe(0);
  });
});

it('refuses a request that is nested too deep before anything reads it', async () => {
  const options = { deep: JSON.parse('['.repeat(10_000) + ']'.repeat(10_000)) };
  const refusal = await startHost().screen.ask('table.create', {
    game: 'scorpion',
    occupants: [person()],
    options,
  });
  expect(refusal.error.message).toContain('nested at most');
});

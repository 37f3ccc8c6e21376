import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { loadBots } from '@main/bots/registry';
import { GAME_IDS } from '@shared/games/types';
import { createRandom } from '@shared/random';
import { PARTY_ENV } from '../../scripts/launch-browser';
import { codeOf, temporaryHome } from '../support/host';
import { bot, person } from '../support/occupants';
import { SocketClient } from '../support/socket-client';

const PATIENCE = { timeout: 120_000, interval: 100 };
const onWindows = (path) => `Z:${resolve(path).replaceAll('/', '\\')}`;

/** Node for Windows cannot use a Unix pipe, so it reads and writes files. */
function start(args, { home = temporaryHome(), input = '' } = {}) {
  const folder = temporaryHome();
  const [given, printed, errors] = ['in', 'out', 'err'].map((name) => join(folder, name));
  writeFileSync(given, input);
  const stdio = [openSync(given, 'r'), openSync(printed, 'w'), openSync(errors, 'w')];
  const env = { ...process.env, ...PARTY_ENV, SPARE_SEAT_HOME: onWindows(home) };
  const child = spawn('/usr/lib/wine/wine64', [process.env.WINDOWS_NODE, ...args], { env, stdio });
  stdio.forEach(closeSync);
  const exited = once(child, 'exit');
  const kill = () => (child.kill('SIGKILL'), exited);
  onTestFinished(async () => void (await kill()));
  return {
    exited,
    kill,
    output: () => readFileSync(printed, 'utf8'),
    errors: () => readFileSync(errors, 'utf8'),
  };
}

const CLI = onWindows('out/main/cli.js');

async function run(args, input?) {
  const command = start(args, { input });
  expect((await command.exited)[0], command.errors()).toBe(0);
  return command.output();
}

async function serve(home) {
  const { output, kill } = start([CLI, 'serve'], { home });
  const address = new URL(await vi.waitUntil(() => /http\S+(?=\s)/.exec(output())?.[0], PATIENCE));
  const host = await SocketClient.dial(Number(address.port), address.searchParams.get('token'));
  await host.must('settings.change', { pace: 'instant' });
  return { host, kill };
}

/** Makes the watched seat's next move, and says whether there was one. */
async function move(client) {
  const asked = await client.until('table', ({ prompt, outcome }) => prompt?.due || outcome);
  if (asked.outcome) return false;
  const situation = { view: asked.view, draft: null, random: createRandom(asked.step), budget: {} };
  const acted = await client.act(await (await loadBots(asked.game)).decide('random', situation), asked);
  expect(codeOf(acted)).toBe('accepted');
  return true;
}

it('is Node for Windows', async () => {
  expect((await run(['-p', 'process.platform'])).trim()).toBe('win32');
});

it('answers the engine as this system does', async () => {
  const input = `${JSON.stringify({ op: 'scorpion.square', seats: ['tabloid'], seed: 1, options: { size: 3 } })}\r\n${JSON.stringify({ op: 'generals.puzzle', goal: 'win-in-two', seed: 1 })}\r\n`;
  const here = execFileSync(process.execPath, ['out/main/cli.js', 'engine'], { input, encoding: 'utf8' });
  expect(here).toContain('solutions');
  expect(await run([CLI, 'engine'], input)).toBe(here);
});

it('plays an arena, and checks a deck', async () => {
  expect(
    await run([CLI, 'arena', '--game', 'generals', '--seats', 'greedy,random', '--games', '10']),
  ).toContain('greedy');
  const deck = join(temporaryHome(), 'Zoë’s list.txt');
  writeFileSync(deck, 'Café\r\nShed\r\n');
  const checked = await run([CLI, 'deck', 'check', onWindows(deck), '--kind', 'culprit']);
  expect(JSON.parse(checked)).toEqual({ cards: [['Café'], ['Shed']] });
});

it('keeps a second process out of a game, and every move through three kills', async () => {
  const home = temporaryHome();
  let server = await serve(home);
  const { id } = await server.host.must('table.create', { game: 'scorpion', occupants: [person()], seed: 1 });
  await server.host.watch(id, 0);
  for (let kill = 1; kill <= 3; kill++) {
    const next = await serve(home);
    expect(codeOf(await next.host.ask('table.watch', { id, viewer: 0 }))).toBe('locked');
    await move(server.host);
    await server.kill();
    server = next;
    await vi.waitUntil(async () => (await next.host.ask('table.watch', { id, viewer: 0 })).ok, PATIENCE);
    expect((await next.host.watch(id, 0)).step).toBe(kill);
  }
  while (await move(server.host));
  expect(readdirSync(join(home, 'finished'))).toEqual([`${id}.jsonl`]);
  expect(server.host.latest.notice).toBeUndefined();
});

it('hosts a party through all three games, and keeps them in History', async () => {
  const { host } = await serve(temporaryHome());
  const { port, code, plan } = await host.must('party.invite');
  const phone = await SocketClient.dial(port);
  await phone.must('party.join', { code, name: 'Ann' });
  for (const game of GAME_IDS) {
    const bots = game === 'theory' ? [bot('default', 'Rex'), bot('default', 'Tia')] : [bot('default', 'Rex')];
    const options = { generals: {}, scorpion: { size: 3 }, theory: { rounds: 1 } }[game];
    await host.must('party.plan', {
      ...plan,
      game,
      options,
      occupants: [{ kind: 'guest', name: 'Ann' }, ...bots],
    });
    await phone.watch((await host.must('party.start')).id, 0);
    while (await move(phone));
  }
  const { totals } = await host.must('history.list', { games: GAME_IDS });
  expect(totals).toEqual({ generals: 1, scorpion: 1, theory: 1 });
});

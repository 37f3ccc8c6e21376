import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium, expect, test } from '@playwright/test';
import { GAME_IDS } from '@shared/games/types';
import { playToTheEnd } from '../e2e/support/app';
import { players } from '../../scripts/players';

const FOLDER = '/opt/spare-seat';
const PROGRAM = `${FOLDER}/spare-seat-desktop`;
const USER = 'nobody';

function filesInAsar(): string[] {
  const archive = fs.readFileSync(`${FOLDER}/resources/app.asar`);
  const walk = (node, path) =>
    node.files
      ? Object.entries(node.files).flatMap(([name, child]) => walk(child, `${path}/${name}`))
      : [path];
  return walk(JSON.parse(archive.toString('utf8', 16, 16 + archive.readUInt32LE(12))), '');
}

/** Starts the app as an ordinary user, noting every address that any of its processes tries. */
async function launchTraced(home: string, trace: string) {
  fs.copyFileSync(process.env.XAUTHORITY, join(home, '.Xauthority'));
  execFileSync('chown', ['-R', USER, home]);
  const { DISPLAY, OLLAMA_HOST, PATH } = process.env;
  const tracing = ['-f', '-qq', '--seccomp-bpf', '-e', 'trace=connect', '-o', trace, '-u', USER];
  // The fuses rule out Playwright's own way in, which is --inspect.
  const app = spawn('strace', [...tracing, PROGRAM, '--remote-debugging-port=0'], {
    cwd: home,
    env: { HOME: home, DISPLAY, OLLAMA_HOST, PATH },
  });
  for await (const line of createInterface(app.stderr)) {
    const endpoint = /ws:\/\/\S+/.exec(line)?.[0];
    if (!endpoint) continue;
    app.stderr.resume();
    return { app, browser: await chromium.connectOverCDP(endpoint) };
  }
  throw new Error('The app did not start');
}

test('the package holds the app, its data and its desktop entry, and nothing from the build', () => {
  const files = filesInAsar();
  for (const wanted of [/decks\/trivia/, /lexicon\//, /generals\//, /notices\//, /\.woff2$/, /^\/LICENSE$/]) {
    expect(files).toContainEqual(expect.stringMatching(wanted));
  }
  expect(
    files.filter((path) => /node_modules|associations|examples|\/(src-|scripts|tests)/.test(path)),
  ).toEqual([]);
  expect(fs.readFileSync('/usr/share/applications/spare-seat.desktop', 'utf8')).toContain(`Exec=${PROGRAM}`);
  expect(fs.existsSync('/usr/share/icons/hicolor/512x512/apps/spare-seat.png')).toBe(true);
});

test('the fuses are set', () => {
  const binary = fs.readFileSync(PROGRAM);
  const sentinel = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX';
  const start = binary.indexOf(sentinel) + sentinel.length + 2;
  const [runAsNode, , nodeOptions, inspect, asarIntegrity, onlyAsar] = binary.toString(
    'latin1',
    start,
    start + 6,
  );
  expect({ runAsNode, nodeOptions, inspect, asarIntegrity, onlyAsar }).toEqual({
    runAsNode: '0',
    nodeOptions: '0',
    inspect: '0',
    asarIntegrity: '1',
    onlyAsar: '1',
  });
});

test('an ordinary user plays all three games, sandboxed, and nothing tries to leave the computer', async () => {
  expect(Object.keys(networkInterfaces())).toEqual(['lo']);
  const home = fs.mkdtempSync(join(tmpdir(), 'spare-seat-user-'));
  const trace = join(home, 'connections');
  const { app, browser } = await launchTraced(home, trace);
  const exited = once(app, 'exit');
  const session = await browser.newBrowserCDPSession();
  try {
    const context = browser.contexts()[0];
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByRole('radio', { name: 'Instant' }).check();
    await page.getByRole('textbox', { name: 'Your name' }).fill('Speling');
    await page.keyboard.press('Escape');
    for (const game of GAME_IDS) {
      await page.locator(`[data-game=${game}]`).getByRole('button', { name: 'Quick play' }).click();
      await playToTheEnd(page, players[game]);
      await page.getByRole('button', { name: 'Save and go home' }).click();
    }
    expect(fs.readdirSync(join(home, '.local/share/spare-seat/finished'))).toHaveLength(3);

    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const status = fs.readFileSync(
      `/proc/${processInfo.find(({ type }) => type === 'renderer').id}/status`,
      'utf8',
    );
    expect(status).not.toMatch(/^Uid:\s0\s/m);
    // Chromium's sandbox puts a renderer in a process namespace of its own, where it has a second id.
    expect(status).toMatch(/^NSpid:\s\d+\s\d+/m);
  } finally {
    void session.send('Browser.close').catch(() => {});
    await exited;
  }

  const attempts = fs.readFileSync(trace, 'utf8').split('\n');
  expect(attempts).toContainEqual(expect.stringContaining('AF_UNIX'));
  const ollamaPort = process.env.OLLAMA_HOST.split(':')[1];
  const isOwnOllama = (line) => line.includes(`htons(${ollamaPort})`) && line.includes('"127.0.0.1"');
  expect(attempts.filter((line) => line.includes('AF_INET') && !isOwnOllama(line))).toEqual([]);
  fs.rmSync(home, { recursive: true });
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PARTY_ENV } from '../../scripts/launch-browser';
import * as generals from '../../scripts/players/generals';
import { expect } from './support/app';
import { invite, startGame, test } from './support/phones';

function serve(home: string, ...args: string[]) {
  const env = { ...process.env, ...PARTY_ENV, SPARE_SEAT_HOME: home, SPARE_SEAT_SEED: '1' };
  return spawn(process.execPath, ['out/main/cli.js', 'serve', ...args], { env });
}

test('serve gives the whole app to the holder of its address, who can invite a phone', async ({ phones }) => {
  const home = mkdtempSync(join(tmpdir(), 'spare-seat-serve-'));
  let server = serve(home, '--lan');
  let exited = once(server, 'exit');
  try {
    const printed = String(await once(server.stdout, 'data'));
    expect(printed).toMatch(/^Spare Seat is at http:\/\/127\.0\.0\.1:\d+\/\?token=/);
    const address = new URL(/From another device: (\S+)/.exec(printed)[1]);

    const second = serve(home, '--port', address.port);
    const [complaint, [code]] = await Promise.all([once(second.stderr, 'data'), once(second, 'exit')]);
    expect([String(complaint), code]).toEqual([expect.stringContaining('is taken'), 1]);

    const outsider = await phones.open(address.origin);
    await expect(outsider.page.getByText('If you are the host')).toBeVisible();
    await outsider.page.close();

    const page = await (
      await phones.browser.newContext({ viewport: { width: 1280, height: 800 } })
    ).newPage();
    phones.watch(page);
    await page.goto(address.href);
    const ann = await phones.join(await invite(page, 'Generals'), 'Ann');
    expect(page.url()).not.toContain('token');
    const opening = page.waitForEvent('popup');
    await page.getByRole('button', { name: 'Public window' }).click();
    const television = await opening;
    await page.getByRole('button', { name: 'Play at this screen' }).click();
    await startGame(page, { fill: false });
    await expect(television.getByTestId('table')).toBeVisible();

    // With a public window open, the host's own screen needs no curtain.
    for (const player of [ann.page, page]) {
      await expect.poll(() => generals.stageOf(player)).toBe('draft');
      await generals.playStep(player);
    }
    await page.reload();
    await expect(page.getByTestId('table')).toHaveAttribute('data-step', '2');

    server.kill();
    await exited;
    await expect(page.getByText('connection to the table is lost')).toBeVisible();
    server = serve(home, '--port', address.port);
    exited = once(server, 'exit');
    await expect(page.getByRole('dialog', { name: 'Spare Seat was started again' })).toBeVisible();
    await page.reload();
    await expect(page.getByRole('dialog')).toContainText('Open the new address');
  } finally {
    server.kill();
    await exited;
    rmSync(home, { recursive: true, force: true });
  }
});

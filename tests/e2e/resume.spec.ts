import { GAME_IDS } from '@shared/games/types';
import { expect, nextDuty, playOnce, test } from './support/app';
import { players } from '../../scripts/players';

async function position(page) {
  await nextDuty(page);
  await page.getByRole('button', { name: 'Moves so far' }).click();
  return page.getByRole('complementary', { name: 'Moves so far' }).getByRole('listitem').allTextContents();
}

for (const game of GAME_IDS) {
  test(`a game of ${game} is one click from launch, and resumes after the app is killed`, async ({ app }) => {
    await app.quickPlay(game);
    for (let moves = 0; moves < 3; moves++) await playOnce(app.page, players[game]);
    const before = await position(app.page);
    expect(before.length).toBeGreaterThan(1);

    await app.restart();
    await app.page.getByRole('link', { name: /^Continue/ }).click();
    expect((await position(app.page)).slice(0, before.length)).toEqual(before);
    await app.page.getByRole('button', { name: 'Moves so far' }).click();
    expect(await playOnce(app.page, players[game])).toBe(true);
  });
}

for (const fault of ['crashed', 'frozen']) {
  test(`a ${fault} renderer comes back to the same position`, async ({ app }) => {
    await app.quickPlay('generals');
    await playOnce(app.page, players.generals);
    await nextDuty(app.page);
    const step = await app.page.getByTestId('table').getAttribute('data-step');

    // Playwright gives a crashed page up for good, so the new one is read from the main process.
    const readStep = `document.querySelector('[data-due=true]')?.dataset.step`;
    await app.electron.evaluate(({ BrowserWindow, dialog }, kind) => {
      const [window] = BrowserWindow.getAllWindows();
      const contents = window.webContents;
      const reloaded = new Promise<void>((resolve) => contents.once('did-finish-load', () => resolve()));
      if (kind === 'crashed') {
        process.kill(contents.getOSProcessId(), 'SIGKILL');
      } else {
        void contents.executeJavaScript('for (;;);').catch(() => {});
        dialog.showMessageBox = async () => ({ response: 0, checkboxChecked: false });
        // Chromium does not report a hang while a debugger is attached.
        window.emit('unresponsive');
      }
      return reloaded;
    }, fault);
    await expect
      .poll(() =>
        app.electron.evaluate(
          ({ webContents }, script) => webContents.getAllWebContents()[0].executeJavaScript(script),
          readStep,
        ),
      )
      .toBe(step);
  });
}

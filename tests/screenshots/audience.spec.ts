import { players } from '../../scripts/players';
import { SocketClient } from '../support/socket-client';
import { expect } from '../e2e/support/app';
import { invite, test } from '../e2e/support/phones';
import { snap } from './camera';

test('the audience and the remote, in each game', async ({ app, phones }) => {
  const { page } = app;
  const url = await invite(page, 'Crazy Theory');
  const { page: ann } = await phones.join(url, 'Ann');
  const { page: bo } = await phones.join(url, 'Bartholomew');
  const tap = (phone: typeof ann, name: string) => phone.getByRole('button', { name, exact: true }).tap();
  const status = () => app.request('party.status');
  await bo.setViewportSize({ width: 360, height: 640 });
  await tap(bo, 'Just watch');
  await snap(bo, 'audience-lobby.phone');
  await tap(bo, 'Change your face');
  await bo.getByRole('radio', { name: 'Owl' }).check();
  await snap(bo, 'audience-faces.phone');
  await tap(bo, 'Done');
  await page.getByRole('button', { name: /^Guests/ }).click();
  await page.getByRole('button', { name: 'Give the remote to Ann' }).click();
  await snap(page, 'audience-guests');
  await page.keyboard.press('Escape');

  const games = { theory: 'Crazy Theory', scorpion: 'Crazy the Scorpion', generals: 'Generals' };
  for (const [game, title] of Object.entries(games)) {
    await tap(ann, title);
    if (game === 'theory') await ann.getByLabel('Rounds').selectOption('1');
    if (game === 'scorpion') await ann.getByRole('radio', { name: '3×3' }).check();
    await ann.locator(`[data-testid=guest-lobby][data-game=${game}]`).waitFor();
    await snap(ann, `remote-${game}.phone`);
    await tap(ann, 'Start the game');
    await tap(ann, 'Start');
    const seen = new Set<string>();
    for (;;) {
      await ann.locator('[data-due=true], [data-testid=game-over]').first().waitFor();
      const over = await ann.getByTestId('game-over').isVisible();
      const { step, kind: asked } = await ann
        .getByTestId('table')
        .evaluate(({ dataset }) => ({ ...dataset }));
      const kind = over ? 'over' : asked;
      await expect(bo.getByTestId('table')).toHaveAttribute('data-step', /\d/);
      const pick = bo.getByRole('button', { name: 'Pick', exact: true });
      if (!seen.has(kind) || (await pick.isVisible())) {
        await snap(ann, `player-${game}-${kind}.phone`);
        await snap(bo, `audience-${game}-${kind}.phone`);
      }
      seen.add(kind);
      if ((await pick.isVisible()) && kind !== 'read') {
        await pick.tap();
        await bo.getByRole('dialog').waitFor();
        await snap(bo, `audience-${game}-${kind}-sheet.phone`);
        await bo.getByRole('dialog').getByRole('button').first().tap();
        await pick.waitFor({ state: 'hidden' });
      }
      if (over) break;
      await players[game](ann);
      await expect(ann.getByTestId('table')).not.toHaveAttribute('data-step', step);
    }
    await snap(page, `audience-host-${game}`);
    await tap(ann, 'Remote');
    await snap(ann, `remote-${game}-over.phone`);
    await tap(ann, 'Back to the lobby');
    await tap(ann, 'Move everyone');
  }

  const { port, code } = await status();
  const crowd = [];
  for (let count = 0; count < 58; count++) {
    crowd.push(await SocketClient.dial(port));
    await crowd[count].must('party.join', { code, name: `Friend ${count + 1}` });
  }
  await tap(ann, 'Crazy Theory');
  await snap(page, 'audience-full-lobby');
  await snap(ann, 'remote-full.phone');
  await tap(ann, 'Start the game');
  await tap(ann, 'Start');
  await page.getByTestId('table').waitFor();
  await bo.setViewportSize({ width: 740, height: 360 });
  await snap(bo, 'audience-sideways');
  const reactions = ['laugh', 'love', 'gasp', 'doubt', 'groan', 'bravo'];
  let sent = 0;
  const timer = setInterval(
    () => crowd[sent++ % 58].ask('party.react', { reaction: reactions[sent % 6] }),
    90,
  );
  await page.locator('[data-reaction]').nth(20).waitFor();
  await page.screenshot({ path: test.info().outputPath('reactions.png') });
  clearInterval(timer);
  for (const phone of crowd) await phone.drop();
});

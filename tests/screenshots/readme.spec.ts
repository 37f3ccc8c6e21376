import { bot, nextDuty, person, playOnce, test } from '../e2e/support/app';
import { finishByBots } from '../e2e/support/bot-games';
import { players } from '../../scripts/players';

test('the pictures in the README', async ({ app }) => {
  const { page } = app;
  const save = async (name: string) => {
    await page.mouse.move(0, 0);
    await page.screenshot({ path: `docs/images/${name}.jpg`, quality: 85, animations: 'disabled' });
  };
  await app.settings({ theme: 'light', tableTalk: false });
  await app.resize(1280, 800);

  await app.openTable({ game: 'generals', seed: 5, occupants: [person('Player'), bot('recruit')] });
  for (let moves = 0; moves < 6; moves++) await playOnce(page, players.generals);
  await nextDuty(page);
  await save('generals');

  await app.go('/');
  await app.go(`/table/${await finishByBots(app, 'scorpion', 3)}`);
  await page
    .getByText(/out of 100|\/ ?100/)
    .first()
    .waitFor();
  await save('scorpion');

  await app.go('/');
  await app.go(`/replay/${await finishByBots(app, 'theory', 2)}`);
  await page.getByRole('button', { name: 'Next move' }).waitFor();
  while ((await page.getByText('Guilty').count()) === 0)
    await page.getByRole('button', { name: 'Next move' }).click();
  await save('theory');
});

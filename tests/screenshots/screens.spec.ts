import { GAME_IDS } from '@shared/games/types';
import { bot, nextDuty, person, playOnce, playToTheEnd, test } from '../e2e/support/app';
import { finishByBots } from '../e2e/support/bot-games';
import { players } from '../../scripts/players';
import { snapEveryFormat } from './camera';

const TABLES = {
  generals: { game: 'generals', occupants: [person(), bot('sergeant')] },
  'generals-three': { game: 'generals', occupants: [person(), bot('recruit'), bot('captain')] },
  'generals-teams': {
    game: 'generals',
    occupants: [person(), ...['recruit', 'sergeant', 'captain'].map((id) => bot(id))],
  },
  scorpion: { game: 'scorpion', occupants: [person(), bot('tabloid'), bot('broadsheet')] },
  'scorpion-large': { game: 'scorpion', occupants: [person(), bot('gossip')], options: { size: 6 } },
  theory: { game: 'theory', occupants: [person(), ...['punster', 'fan', 'paranoid'].map((id) => bot(id))] },
  'theory-shared': {
    game: 'theory',
    occupants: [person(), person('Bo'), ...['plain', 'rambler', 'scholar', 'fan'].map((id) => bot(id))],
    options: { secretAccomplices: true },
  },
};
/** A position some way into a game is photographed as well as the first of each kind. */
const MIDDLE_MOVE = 7;

for (const [name, setup] of Object.entries(TABLES)) {
  test(`every phase of ${name}`, async ({ app }) => {
    const seen = new Set();
    await app.openTable(setup);
    let moves = 0;
    do {
      const duty = await nextDuty(app.page);
      const phase = duty === 'move' ? await app.page.getByTestId('table').getAttribute('data-kind') : duty;
      if (!seen.has(phase)) await snapEveryFormat(app, `${name}-${phase}`);
      else if (moves === MIDDLE_MOVE) await snapEveryFormat(app, `${name}-middle`);
      seen.add(phase);
      moves++;
    } while (await playOnce(app.page, players[setup.game]));
  });
}

test('the coach in Generals', async ({ app }) => {
  const { page } = app;
  await app.openTable(TABLES.generals);
  for (let moves = 0; moves < 3; moves++) await playOnce(page, players.generals);
  await nextDuty(page);
  await page.getByRole('button', { name: 'Hint' }).click();
  await page.getByText(/\d+%/).first().waitFor();
  await snapEveryFormat(app, 'generals-hint');

  while (await playOnce(page, players.generals));
  await page.getByRole('button', { name: 'Review the game' }).click();
  const review = page.getByRole('complementary', { name: 'Review' });
  await review.getByRole('img', { name: /^Turn 1:/ }).waitFor();
  await review.getByText(/^Studying/).waitFor({ state: 'hidden' });
  await review.getByRole('listitem').last().click();
  await snapEveryFormat(app, 'generals-review');
});

for (const game of GAME_IDS) {
  test(`the end of the ${game} tutorial`, async ({ app }) => {
    const { page } = app;
    await page.locator(`[data-game=${game}]`).getByRole('button', { name: 'Learn' }).click();
    let moves = 0;
    while ((await nextDuty(page)) === 'move' && !(await page.getByText('You know the game').isVisible())) {
      if (moves++ === 1) await snapEveryFormat(app, `${game}-learning`);
      await playOnce(page, players[game]);
    }
    await snapEveryFormat(app, `${game}-learnt`);
  });
}

test('the screens around the tables', async ({ app }) => {
  const { page } = app;
  const press = (name: string, within = page.locator('body')) =>
    within.getByRole('button', { name, exact: true }).first().click();

  for (const game of GAME_IDS) {
    for (const [button, shown] of [
      ['Set up', 'form'],
      ['Learn', '[data-testid=tutorial-tip]'],
      ['Rules', '[role=dialog] h3'],
    ]) {
      await app.go('/');
      await press(button, page.locator(`section[data-game=${game}]`));
      await page.locator(shown).first().waitFor();
      await snapEveryFormat(app, `${game}-${button.toLowerCase().replace(' ', '-')}`);
    }
    await page.keyboard.press('Escape');
    await finishByBots(app, game);
  }
  await snapEveryFormat(app, 'home');
  for (const dialog of ['Settings', 'About']) {
    await press(dialog);
    await page.getByRole('dialog').locator('input, details').first().waitFor();
    await snapEveryFormat(app, dialog.toLowerCase());
    await page.keyboard.press('Escape');
  }

  // Only games that a person played count towards the record.
  for (const rival of ['recruit', 'sergeant']) {
    await app.openTable({ game: 'generals', occupants: [person('Player'), bot(rival)] });
    await playToTheEnd(page, players.generals);
  }
  await app.go('/');
  await press('History');
  for (const section of ['Scrapbook', 'Record', 'Games']) {
    await page.getByRole('radio', { name: section }).check();
    await snapEveryFormat(app, `history-${section.toLowerCase()}`);
  }
  await press('Replay', page.locator('li[data-game=theory]'));
  await page.getByRole('slider', { name: 'Position' }).fill('14');
  await snapEveryFormat(app, 'replay');
});

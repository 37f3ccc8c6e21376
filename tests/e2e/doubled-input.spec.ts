import { players } from '../../scripts/players';
import { playStep as playGenerals } from '../../scripts/players/generals';
import * as theory from '../../scripts/players/theory';
import { bot, expect, nextDuty, person, playOnce, test, type App } from './support/app';
import { INPUTS, moment, press, withClockHeld } from './support/doubling';

const button = (page, name) => page.getByRole('button', { name });
const stepOf = async (page) => Number(await page.getByTestId('table').getAttribute('data-step'));
const PAIR = [person('Ann'), person('Bo')];

test.beforeEach(({ app }) => app.page.clock.install());

/** Plays a whole game at one screen by mouse, key and finger in turn, and gives what its people did. */
async function playThrough(app: App, setup, times: number) {
  const { page } = app;
  const id = await app.openTable(setup);
  let presses = 0;
  // A finger lays a card in Scorpion with two taps on one place, so one alone plays nothing.
  const inputs = setup.game === 'scorpion' ? (['click', 'key', 'key', 'click'] as const) : INPUTS;
  const hand = (target) => press(app, target, inputs[presses++ % inputs.length], times);
  for (let duty; (duty = await nextDuty(page)) !== 'over';) {
    if (duty === 'move') await playOnce(page, () => players[setup.game](page, hand));
    else await hand(page.getByTestId('curtain').getByRole('button').first());
  }
  await expect(page).toHaveURL(new RegExp(`table/${id}$`));
  await expect(page.getByRole('dialog').or(page.getByRole('complementary', { name: 'Review' }))).toHaveCount(
    0,
  );
  await expect(page.getByText('Practice', { exact: true })).toBeHidden();
  const steps = await app.request('table.replay', { id, viewer: null });
  // Bots do not repeat the jokes of a game in History, and would play the next one differently.
  await app.request('table.delete', { id });
  return { presses, moves: steps.map(({ move }) => move).filter((move) => move && move.seat < PAIR.length) };
}

for (const setup of [
  { game: 'generals', occupants: PAIR, options: { hints: true }, seed: 3 },
  { game: 'scorpion', occupants: PAIR, seed: 3 },
  { game: 'theory', occupants: [...PAIR, bot('plain'), bot('fan')], options: { firstArchitect: 0 }, seed: 3 },
]) {
  test(`${setup.game} with every input doubled is the game that single input plays`, async ({ app }) => {
    const single = await playThrough(app, setup, 1);
    expect(single.moves.length).toBeGreaterThan(8);
    expect(await playThrough(app, setup, 2)).toEqual(single);
  });
}

test('Generals: nothing lands on Hint, the next person’s cards or the review', async ({ app }) => {
  const { page } = app;
  const card = (verb) => button(page, new RegExp(`^${verb} the`)).first();
  const orders = page.locator('[data-stage]');
  await app.openTable({ game: 'generals', occupants: PAIR, options: { hints: true, starter: 0 }, seed: 3 });
  while ((await stepOf(page)) < 2) await playOnce(page, playGenerals);

  for (const input of INPUTS) {
    await card('Take').click();
    await press(app, button(page, 'Take back'), input);
    await expect(button(page, 'Hint')).toBeVisible();
    await expect(page.getByTestId('curtain')).toBeHidden();

    const step = await stepOf(page);
    await card('Take').click();
    await press(app, card('Give'), input);
    await expect(page.getByTestId('table')).toHaveAttribute('data-step', String(step + 1));
    await expect(orders).toHaveAttribute('data-stage', 'take');
  }

  // Enter is held down on each choice, up to the last of the game.
  const hold = async (target) => {
    await target.focus();
    await withClockHeld(app, async () => {
      for (let repeat = 0; repeat < 5; repeat++) {
        await page.keyboard.down('Enter');
        await moment(app);
      }
      await page.keyboard.up('Enter');
    });
  };
  while (await playOnce(page, () => playGenerals(page, hold)));
  await expect(button(page, 'Review the game')).toBeFocused();
  await expect(page.getByRole('complementary', { name: 'Review' })).toBeHidden();
});

test('Crazy Theory: no reading, accusation or award is skipped', async ({ app }) => {
  const { page } = app;
  const occupants = [...PAIR, person('Cy')];
  const playUntil = async (asked, pace?) => {
    while ((await nextDuty(page)) === 'curtain' || (await theory.askedOf(page)) !== asked)
      await playOnce(page, () => theory.playStep(page, pace));
  };

  await app.openTable({ game: 'theory', occupants, options: { firstArchitect: 2, paper: true }, seed: 3 });
  await playUntil('read');
  for (const [input, next] of [
    ['click', 'Bo'],
    ['key', 'Cy'],
  ] as const) {
    await press(app, button(page, 'I have read it'), input);
    await press(app, button(page, 'I rest my case'), input);
    await expect(page.getByText(`${next} reads from paper`)).toBeVisible();
  }

  await app.openTable({ game: 'theory', occupants, options: { firstArchitect: 2 }, seed: 3 });
  await playUntil('read');
  for (let pairs = 1; !(await button(page, 'I rest my case').isVisible()); pairs++) {
    await press(app, theory.button(page, /pair$/), 'tap');
    await expect(page.locator('.note')).toHaveCount(pairs + 1);
  }
  await expect(page.getByText(/^Ann accuses .*!$/).first()).toBeVisible();

  await playUntil('vote');
  await playUntil('continue', (target) => press(app, target, 'tap'));
  await expect(page.getByText(/^Round 1 of/)).toBeVisible();
});

test('Crazy Theory: typing that outlasts the countdown accuses nobody', async ({ app }) => {
  const { page } = app;
  const occupants = [person('Ann'), bot('plain'), bot('fan')];
  const options = { firstArchitect: 0, countdown: true, minimumSeconds: 0 };
  await app.openTable({ game: 'theory', occupants, options, seed: 3 });
  await playOnce(page, theory.playStep);
  await expect(theory.listField(page)).toBeFocused();

  await withClockHeld(app, async () => {
    await page.keyboard.type('big');
    await expect(theory.listField(page)).toBeHidden();
    // Far longer than a double click, so only the run of typing can account for it.
    for (const key of ' red bus\n on time\n') {
      await page.keyboard.type(key);
      await moment(app);
    }
  });
  await expect(page.locator('.theory')).toHaveAttribute('data-asked', 'accuse');
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
  await expect(page.getByRole('radio').first(), 'the keyboard is given back').toBeFocused();
});

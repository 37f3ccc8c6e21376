import { createRandom } from '../../src-shared/random';
import { cardName } from '../../src-shared/text/generals-cards';
import { OPEN_STAGES, playStep, stageOf } from '../../scripts/players/generals';
import { bot, expect, expectAccessible, nextDuty, person, playOnce, playToTheEnd, test } from './support/app';

const button = (page, name) => page.getByRole('button', { name });
const row = (page, side) => page.locator(`[data-side="${side}"]`);
const cardIn = (page, side, card) => row(page, side).locator(`[data-card="${card}"]`);
const campCard = (page, card) =>
  page.getByRole('group', { name: 'Boot Camp' }).locator(`[data-card="${card}"]`);
const orders = (page) => page.locator('[data-stage]');

const solo = (setup = {}) => ({
  game: 'generals',
  occupants: [person(), bot('random')],
  options: { starter: 0 },
  seed: 3,
  ...setup,
});

/** Plays two people's game behind the scenes until the mover has a turn that `wanted` picks, then shows it. */
async function openWhere(app, wanted) {
  const random = createRandom(1);
  for (let seed = 1; ; seed++) {
    const { id } = await app.request(
      'table.create',
      solo({ occupants: [person('Ann'), person('Bo')], seed }),
    );
    for (let seat = 0; ; seat = 1 - seat) {
      const { view, prompt } = await app.request('table.watch', { id, viewer: seat });
      if (!prompt) break;
      const { choices, turns } = view.ask;
      const found = turns && wanted(turns);
      if (found) {
        await app.go(`/table/${id}`);
        await expect(orders(app.page)).toHaveAttribute('data-stage', 'take');
        return { seat, turn: found.turn };
      }
      const quiet = turns?.filter(({ turn, result }) => !result && turn.take && turn.give);
      if (quiet?.length === 0) break;
      const action = quiet
        ? { type: 'turn', turn: random.pick(quiet).turn }
        : { type: 'keep', card: choices[0] };
      await app.request('table.act', { id, seat, promptId: prompt.id, action });
    }
  }
}

async function drag(page, card, side) {
  await card.hover();
  await page.mouse.down();
  await row(page, side).hover({ force: true });
  await page.mouse.up();
}

test('a whole game by mouse, then its review and a game played on from it', async ({ app }) => {
  const { page } = app;
  await app.openTable(solo());
  await expect(button(page, /^Keep the/)).toHaveCount(3);
  await expectAccessible(page);
  await playToTheEnd(page, playStep);
  await expect(page.getByRole('heading', { name: /Victory|Defeat/ })).toBeVisible();
  await expect(page.getByRole('img', { name: /^[34] of 3 fronts/ })).toHaveCount(1);

  await button(page, 'Review the game').click();
  const review = page.getByRole('complementary', { name: 'Review' });
  await expect(review.getByRole('img', { name: /^Turn 1: \d+%.* Turn 5: \d+%/ })).toBeVisible();
  await expect(review.getByText(/^Studying/)).toBeHidden({ timeout: 60_000 });
  const error = review.getByRole('listitem').filter({ hasText: 'error' }).last();
  await error.click();
  const isMine = (await error.innerText()).includes('Your error');
  const better = isMine ? /^Better \(\d+%\):/ : /^Better for them \(leaves you \d+%\):/;
  await expect(review.getByText(better)).toBeVisible();
  await expectAccessible(page);

  await review.locator('.column').nth(2).click();
  await expect(orders(page)).toContainText('Turn 3 · Ann');
  await button(page, 'Play on from here').click();
  await expect(page.getByText('Practice', { exact: true })).toBeVisible();
  await expect(orders(page)).toHaveAttribute('data-stage', 'take');
  await expect(page.getByRole('region', { name: 'Fronts' })).toContainText('Turn 3');
});

test('a whole game by keyboard alone, with the focus always on the next choice', async ({ app }) => {
  const { page } = app;
  await app.openTable(solo({ seed: 4 }));
  await nextDuty(page);
  await page.keyboard.press('ArrowRight');
  await playToTheEnd(page, async () => {
    const step = () => page.getByTestId('table').getAttribute('data-step');
    const before = await step();
    do {
      const stage = await stageOf(page);
      if (stage !== 'draft' && !OPEN_STAGES.includes(stage)) return;
      if (stage === 'give' || stage === 'confirm') await page.keyboard.press('ArrowRight');
      await expect(page.locator('.generals button:focus-visible')).toBeVisible();
      await page.keyboard.press('Enter');
      if (stage === 'draft') return;
    } while ((await step()) === before);
  });
  await expect(button(page, 'Review the game')).toBeFocused();
});

test('cards are previewed, dragged, put back, and kept through a restart', async ({ app }) => {
  const id = await app.openTable(solo());
  let { page } = app;
  await playOnce(page, playStep);
  await expect(button(page, /^Take the/)).toHaveCount(5);
  const [first, second] = await page
    .locator('.boot-camp [data-card]')
    .evaluateAll((cards) => cards.map((card) => card.dataset.card));

  await campCard(page, first).hover();
  await expect(row(page, 0).locator('.ghost')).toBeVisible();
  await expect(orders(page)).toContainText('No lead changes.');
  await campCard(page, first).click();
  await expect(cardIn(page, 0, first)).toBeVisible();
  await button(page, /^Your Paratrooper/).click();
  await expect(orders(page)).toContainText('The Paratrooper is a whole turn.');
  await expectAccessible(page);
  await button(page, /^Put back/).click();
  await expect(campCard(page, first)).toBeVisible();

  await drag(page, campCard(page, second), 1);
  await expect(cardIn(page, 1, second)).toBeVisible();
  await app.go('/');
  await expect(page.getByTestId('table')).toBeHidden();
  await app.restart();
  await app.go(`/table/${id}`);
  ({ page } = app);
  await expect(cardIn(page, 1, second)).toBeVisible();
  await drag(page, campCard(page, first), 0);
  await expect(page.getByRole('region', { name: 'Fronts' })).toContainText('Turn 3');

  await page.keyboard.press('h');
  await expect(orders(page)).toContainText(/\d+% to win/);
  await expect(page.getByText('Practice', { exact: true })).toBeVisible();
  await button(page, 'Play it').click();
  await expect(page.getByRole('region', { name: 'Fronts' })).toContainText('Turn 5');
});

test('a preview lasts through the press on its card, and one by keyboard ends with the focus', async ({
  app,
}) => {
  const { page } = app;
  await app.openTable(solo());
  await playOnce(page, playStep);
  await button(page, /^Take the/)
    .first()
    .click();
  const gift = button(page, /^Give the/).first();
  const ghost = row(page, 1).locator('.ghost');
  await gift.hover();
  await expect(ghost).toBeVisible();
  await page.mouse.down();
  await expect(gift).toBeFocused();
  await expect(ghost).toBeVisible();
  await page.mouse.up();

  await expect(button(page, /^Take the/)).toHaveCount(5);
  await page.mouse.move(0, 0);
  await page.keyboard.press('ArrowRight');
  await expect(row(page, 0).locator('.ghost')).toBeVisible();
  await page.locator(':focus').blur();
  await expect(page.locator('.ghost.playing-card')).toHaveCount(0);
});

test('a turn that loses at once is previewed, and asks first', async ({ app }) => {
  const { page } = app;
  const isPlain = ({ turn }) => turn.discards.length === 0 && ![turn.take, turn.give].includes('paratrooper');
  const { turn } = await openWhere(
    app,
    (turns) => turns.some(({ result }) => !result) && turns.find((it) => it.result === 'loss' && isPlain(it)),
  );
  await campCard(page, turn.take).click();
  await campCard(page, turn.give).hover();
  await expect(orders(page)).toContainText('Loses the game at once.');
  await campCard(page, turn.give).click();
  await expect(orders(page)).toContainText('This turn loses the game');
  await button(page, 'Take back').click();
  await campCard(page, turn.give).click();
  // With a turn half made, undo puts a card back and costs nothing.
  await page.keyboard.press('Control+z');
  await expect(page.locator('[data-stage]')).toHaveAttribute('data-stage', 'give');
  await expect(page.getByText('Practice', { exact: true })).toBeHidden();
  await campCard(page, turn.give).click();
  await button(page, 'Play it anyway').click();
  await expect(page.getByTestId('game-over')).toBeVisible();
});

test('on a shared screen a Paratrooper waits for a peek, and the mover picks both discards', async ({
  app,
}) => {
  const { page } = app;
  const { seat, turn } = await openWhere(app, (turns) =>
    turns.find(({ turn, result }) => turn.discards.length === 2 && !result),
  );
  await expect(button(page, 'Hint'), 'hints are off by default between people').toBeHidden();
  const paratrooper = page.getByRole('group', { name: 'Paratrooper' });
  await expect(paratrooper.locator('[data-card]')).toHaveCount(0);
  await button(page, 'Peek at your Paratrooper').click();
  await button(page, `I’m ${seat === 0 ? 'Ann' : 'Bo'}`).click();
  await expect(paratrooper.locator('[data-card]')).toBeVisible();

  await campCard(page, turn.take).click();
  await campCard(page, turn.give).click();
  await expect(button(page, /^Discard the/).first()).toBeVisible();
  await expectAccessible(page);
  for (const [index, side] of [seat, 1 - seat].entries())
    await cardIn(page, side, turn.discards[index]).click({ position: { x: 6, y: 12 } });
  await expect(orders(page)).toContainText(`${seat === 0 ? 'Bo' : 'Ann'}, take a card`);
  await expect(paratrooper.locator('[data-card]')).toHaveCount(0);

  await page.keyboard.press('d');
  for (const card of turn.discards)
    await expect(page.getByRole('dialog').getByRole('img', { name: cardName(card) })).toBeVisible();
});

test('three play with every house rule, on a dark phone-sized screen', async ({ app }) => {
  const { page } = app;
  await app.settings({ theme: 'dark' });
  await app.resize(360, 740);
  const options = { starter: 0, fairStart: true, airdrop: true, lastStand: true };
  await app.openTable(solo({ occupants: [person(), bot('random'), bot('greedy')], options }));
  await expect(page.getByText('Fair Start has you keep your lowest card')).toBeVisible();
  await playOnce(page, playStep);

  await button(page, /^Take the/)
    .first()
    .click();
  await button(page, /^Your Paratrooper/).click();
  await expectAccessible(page);
  await button(page, /^Greedy$/).click();
  await expect(page.getByRole('img', { name: 'Ann holds a Paratrooper' })).toBeHidden();
  await playToTheEnd(page, playStep);
  await expect(page.getByRole('img', { name: /^[234] of 2 fronts/ }).first()).toBeVisible();
});

test('the tutorial teaches the draft, the take, the give and the fronts in turn', async ({ app }) => {
  const { page } = app;
  await app.openTable(solo({ tutorial: true }));
  const tip = page.getByTestId('tutorial-tip');
  await expect(tip).toContainText('Win three of the four suits');
  await playOnce(page, playStep);
  await expect(tip).toContainText('Build an army');
  await button(page, /^Take the/)
    .first()
    .click();
  await expect(tip).toContainText('Every turn has a gift');
  await playOnce(page, playStep);
  await expect(tip).toContainText('Read the fronts');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Take one, give one');
  await expectAccessible(page);
});

test('hints start off once a second person sits down, and four seats make teams', async ({ app }) => {
  const { page } = app;
  await app.go('/setup/generals');
  const hints = page.getByRole('switch', { name: 'Hints' });
  await expect(hints).toBeChecked();
  await button(page, 'Add a person').click();
  await expect(hints).not.toBeChecked();
  await button(page, 'Add a bot').click();
  await expect(page.getByText('Two against two.')).toBeVisible();

  await button(page, 'Start the game').click();
  while ((await nextDuty(page)) === 'curtain' || (await stageOf(page)) === 'draft')
    await playOnce(page, playStep);
  await expect(orders(page)).toHaveAttribute('data-stage', 'take');
  await expect(row(page, 0).locator('[data-seat]')).toHaveCount(2);
  await expect(button(page, 'Hint')).toBeHidden();
});

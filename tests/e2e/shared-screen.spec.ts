import { cardName } from '../../src-shared/text/generals-cards';
import { playStep as playGenerals, stageOf } from '../../scripts/players/generals';
import * as theory from '../../scripts/players/theory';
import { bot, expect, expectAccessible, nextDuty, person, playOnce, test, type App } from './support/app';
import { recordDrawings, type Drawing } from './support/drawn';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const answer = (page, name) => page.getByRole('button', { name: `I’m ${name}` }).click();
const hide = (page) => button(page, 'Hide my secrets').click();

async function lookOutOfTurn(page, name) {
  await button(page, 'My secrets').click();
  await answer(page, name);
}

/** Each way of being interrupted, none of which may leave the secrets showing. */
const INTERRUPTIONS = [
  (app: App) => hide(app.page),
  (app: App) => app.page.reload(),
  async ({ page }: App) => {
    await button(page, 'Pause').click();
    await button(page, 'Resume').click();
  },
  async ({ page }: App) => {
    await button(page, 'Save and go home').click();
    await expect(page.getByTestId('table')).toBeHidden();
    await page.goBack();
  },
];

/**
 * Has bots finish the game, then holds each drawing against every seat's own view of that step.
 * `secretsIn` gives the words that one seat knows and the room does not.
 */
async function expectNoLeaks(app: App, id: string, names: string[], drawings: Drawing[], secretsIn) {
  await app.go('/');
  await expect(app.page.getByTestId('table')).toBeHidden();
  const drawn = drawings.filter(({ step }) => step >= 0);
  const outcome = async () => (await app.request('table.watch', { id, viewer: null })).outcome;
  const seatAll = async (occupantFor) => {
    for (const [seat, name] of names.entries())
      await app.request('table.seat', { id, seat, occupant: occupantFor(name) });
  };
  if (!(await outcome())) await seatAll((name) => bot('random', `For ${name}`));
  await expect.poll(outcome).not.toBeNull();
  await seatAll(person);

  const room = await app.request('table.replay', { id, viewer: null });
  for (const [viewer, name] of names.entries()) {
    const own = await app.request('table.replay', { id, viewer });
    const sightings = drawn.flatMap(({ step, named, words }) =>
      (step < room.length - 1 ? secretsIn(own[step].view, room[step].view) : [])
        .filter((secret) => words.includes(secret))
        .map((secret) => ({ step, named, secret })),
    );
    expect(sightings.filter(({ named }) => named !== name)).toEqual([]);
    expect(sightings.length, `${name} sees their own`).toBeGreaterThan(0);
  }
}

const cardsHeld = ({ offer, paratrooper }, room) =>
  [...offer, paratrooper].filter((card) => card && !room.seen.includes(card)).map(cardName);

test('Generals draws a Paratrooper only for whoever has answered to their name', async ({ app }) => {
  const { page } = app;
  const names = ['Ann', 'Bo'];
  const drawings = await recordDrawings(page);
  const options = { starter: 0, hints: true, airdrop: true };
  const id = await app.openTable({
    game: 'generals',
    occupants: names.map((name) => person(name)),
    options,
    seed: 3,
  });
  const own = page.getByRole('button', { name: /^Your Paratrooper/ });
  const peek = async (name) => {
    await button(page, 'Peek at your Paratrooper').click();
    await answer(page, name);
  };

  for (const interrupt of INTERRUPTIONS) {
    await answer(page, 'Ann');
    await expect(page.getByRole('button', { name: /^Keep the/ })).toHaveCount(3);
    await interrupt(app);
  }
  await answer(page, 'Ann');
  await button(page, 'Hint').click();
  await expect(page.getByText(/% to win/)).toBeVisible();
  await playOnce(page, playGenerals);
  await lookOutOfTurn(page, 'Ann');
  await expect(own).toBeVisible();
  await hide(page);
  while ((await nextDuty(page)) === 'curtain' || (await stageOf(page)) === 'draft')
    await playOnce(page, playGenerals);

  await button(page, 'Peek at your Paratrooper').click();
  await expectAccessible(page);
  await answer(page, 'Bo');
  await expect(own).toBeVisible();
  await expect(page.locator('[data-stage]')).toHaveAttribute('data-stage', 'waiting');
  await hide(page);

  // Picked up, then hidden: the rows under the mouse must not preview it.
  await peek('Ann');
  await own.click();
  await button(page, 'Hide').click();
  for (const side of [0, 1]) await page.locator(`[data-side="${side}"]`).hover();

  await button(page, 'Hint').click();
  await button(page, 'Cancel').click();
  await button(page, 'Hint').click();
  await answer(page, 'Ann');
  await expect(page.getByText(/% to win/)).toBeVisible();
  await own.click();
  await button(page, 'My side').click();
  for (const interrupt of INTERRUPTIONS) {
    await expect(
      page.getByRole('button', { name: /^Put back/ }),
      'the half-played turn is kept',
    ).toBeVisible();
    await interrupt(app);
    await expect(page.locator('[data-stage]')).toHaveAttribute('data-stage', 'take');
    await peek('Ann');
  }
  await page.getByRole('button', { name: /^Put back/ }).click();
  for (let turn = 0; turn < 4; turn++) await playOnce(page, playGenerals);

  await app.request('table.seat', { id, seat: 1, occupant: bot('random') });
  await expect(page.locator('[data-seat="1"]')).toContainText('Random');
  await page.reload();
  await expect(button(page, 'Peek at your Paratrooper')).toBeVisible();
  while (await playOnce(page, playGenerals));
  await expectNoLeaks(app, id, names, drawings, cardsHeld);
});

function unheard({ screen, seat }, room) {
  const known = JSON.stringify(room);
  const invented = room.round.number === 1 ? [`Zq${seat}`] : [];
  return [screen.secret?.text, ...invented].filter((word) => word && !known.includes(word));
}

for (const paper of [false, true]) {
  test(`Crazy Theory keeps lists and accomplices behind the curtain, ${paper ? 'on paper' : 'typed'}`, async ({
    app,
  }) => {
    const { page } = app;
    const names = ['Ann', 'Bo', 'Cy'];
    const drawings = await recordDrawings(page);
    const options = { firstArchitect: 2, secretAccomplices: true, paper };
    const id = await app.openTable({
      game: 'theory',
      occupants: names.map((name) => person(name)),
      options,
      seed: 3,
    });
    await page
      .getByRole('radio', { name: /and a secret one each/ })
      .first()
      .check();
    await theory.button(page, 'Pin them up').click();

    /** Is refused for want of the secret accomplice, is interrupted, and then hands in a whole list. */
    async function write(seat, open) {
      await open();
      const list = await theory.listThrough(page, [`Zq${seat}`]);
      const [secret] = list.slice(-2);
      for (const interrupt of seat === 0 ? INTERRUPTIONS : INTERRUPTIONS.slice(0, 1)) {
        await theory.listField(page).fill(list.filter((word) => word !== secret).join('\n'));
        await theory.button(page, 'Hand in').click();
        await expect(page.getByText(`Pass through “${secret}”`).first()).toBeVisible();
        await interrupt(app);
        await open();
        await expect(theory.listField(page)).toHaveValue(new RegExp(`Zq${seat}`));
      }
      await theory.listField(page).fill(list.join('\n'));
      await theory.button(page, 'Hand in').click();
      await expect(theory.listField(page)).toBeHidden();
    }

    for (const [seat, name] of names.entries()) {
      if (paper) for (let twice = 0; twice < 2; twice++) await playOnce(page, theory.playStep);
      else await write(seat, () => answer(page, name));
    }
    await lookOutOfTurn(page, 'Cy');
    await expect(page.getByText('Your tokens')).toBeVisible();
    await hide(page);
    if (paper)
      await write(0, async () => {
        await theory.button(page, 'Type it in').click();
        await answer(page, 'Ann');
      });
    while ((await nextDuty(page)) === 'curtain' || (await theory.askedOf(page)) !== 'continue')
      await playOnce(page, theory.playStep);

    expect(drawings.filter(({ named, words }) => !named && words.includes('Your tokens'))).toEqual([]);
    await expectNoLeaks(app, id, names, drawings, unheard);
  });
}

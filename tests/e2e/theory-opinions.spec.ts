import { button, listField, listThrough } from '../../scripts/players/theory';
import { expect, expectAccessible, person, test } from './support/app';
import { playUntil, SOLO } from './support/theory';

for (const [width, height] of [
  [1024, 640],
  [360, 640],
]) {
  test(`at ${width} px every list gets a reaction, and a player sees how each step was heard`, async ({
    app,
  }) => {
    const { page } = app;
    await app.resize(width, height);
    const id = await app.openTable(SOLO);
    const advice = (question: object) => app.request('table.advise', { id, viewer: 0, question });
    const words = await listThrough(page, ['Knight', 'Night', 'Moon', 'Qzxwv']);
    await listField(page).fill(words.join('\n'));
    await button(page, 'Hand in').click();

    const bubbles = page.getByTestId('reactions');
    await button(page, 'First pair').click();
    await expect(page.locator('.note')).toHaveCount(2);
    await expect(bubbles, 'nobody reacts before the end').toBeEmpty();
    await button(page, 'Show the rest').click();
    await expect(bubbles.locator('.bubble').first()).toBeInViewport({ ratio: 0.98 });
    const [reaction] = (await advice({ topic: 'reactions', seat: 0 })).reactions;
    await expect(bubbles).toContainText(reaction.text);
    await expect(bubbles).toContainText(SOLO.occupants[reaction.seat].name);
    await expectAccessible(page);

    await playUntil(page, 'vote');
    await page.reload();
    const own = page.locator('.list', { has: page.getByRole('heading', { name: 'Ann' }) });
    await expect(page.locator('.list .remark-line')).toHaveCount(4);
    await expect(own).toContainText(reaction.text);
    await expect(page.locator('.step-mark'), 'no marks before the votes are in').toHaveCount(0);

    await playUntil(page, 'continue');
    const { steps, tip } = await advice({ topic: 'review' });
    const verdicts = steps.map(({ verdict }) => verdict);
    expect(verdicts).toHaveLength(words.length - 1);
    expect(new Set(verdicts).size).toBeGreaterThan(1);
    const marksIn = (part) => () =>
      part.locator('.step-mark').evaluateAll((marks) => marks.map((mark) => mark.dataset.verdict));
    await expect.poll(marksIn(own)).toEqual(verdicts);

    await button(page, 'Step by step').click();
    const dialog = page.getByRole('dialog');
    await expect.poll(marksIn(dialog)).toEqual(verdicts);
    await expect(dialog).toContainText(tip);
    await expectAccessible(page);

    const theirs = await advice({ topic: 'review', seat: 2 });
    const { prompt } = await app.request('table.watch', { id, viewer: 0 });
    await app.request('table.act', { id, seat: 0, promptId: prompt.id, action: { type: 'continue' } });
    await expect(page.locator('.rail')).toContainText('Round 2 of');
    await dialog.getByLabel('Whose list').selectOption(SOLO.occupants[2].name);
    await expect(dialog.locator('.pair')).toHaveText(theirs.steps.map(({ from, to }) => `${from} – ${to}`));
    await expect(page.getByText('Practice')).toHaveCount(0);
  });
}

test('with no bot seated, a voice at the back reacts, until table talk is turned off', async ({ app }) => {
  const { page } = app;
  await app.openTable({ ...SOLO, occupants: ['Ann', 'Ben', 'Cy'].map((name) => person(name)) });
  await playUntil(page, 'read');
  await button(page, 'Show the rest').click();
  await expect(page.getByTestId('reactions')).toContainText('A voice at the back');
  await app.settings({ tableTalk: false });
  await expect(page.getByTestId('reactions')).toBeEmpty();
});

import { addDays, localDay } from '@shared/days';
import * as scorpion from '../../scripts/players/scorpion';
import { expect, playToTheEnd, test } from '../e2e/support/app';
import { crackCase, routeOf } from '../e2e/support/daily';
import { snap, snapEveryFormat } from './camera';

test('the day’s challenges', async ({ app }) => {
  const { page } = app;
  const today = localDay();
  await snapEveryFormat(app, 'daily-home-new');
  for (const back of [1, 2, 5]) await crackCase(app, addDays(today, -back));

  await page.getByRole('link', { name: 'The case' }).click();
  const field = page.getByRole('textbox');
  for (const [index, text] of routeOf(today).entries()) {
    await field.pressSequentially(text);
    await field.press('Enter');
    await expect(page.getByTestId('case')).toHaveAttribute('data-steps', String(index + 1));
    if (index !== 3) continue;
    await field.pressSequentially('Trombone');
    await field.press('Enter');
    await expect(page.getByText('That cost nothing')).toBeVisible();
    await snap(page, 'daily-case-refused');
    await page.getByRole('button', { name: 'Nudge' }).click();
    await expect(page.getByText('That cost nothing')).toBeHidden();
    await snapEveryFormat(app, 'daily-case');
    await field.clear();
  }
  await snapEveryFormat(app, 'daily-case-cracked');
  await page.getByRole('button', { name: 'Calendar' }).click();
  await snapEveryFormat(app, 'daily-calendar');
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'The puzzle' }).click();
  await page.getByRole('button', { name: 'Hint' }).waitFor();
  await snapEveryFormat(app, 'daily-puzzle');

  await page.getByRole('link', { name: 'The square' }).click();
  await page.getByRole('button', { name: 'Deal the cards' }).waitFor();
  await snapEveryFormat(app, 'daily-square');
  await page.getByRole('button', { name: 'Deal the cards' }).click();
  await page.getByRole('button', { name: /^Par / }).waitFor();
  await snapEveryFormat(app, 'daily-square-table');
  await playToTheEnd(page, scorpion.playStep);
  await page.getByTestId('day-result').waitFor();
  await snapEveryFormat(app, 'daily-square-paper');

  await app.request('daily.deal', { day: addDays(today, -1) });
  await app.go('/');
  await page.getByRole('link', { name: /^Continue/ }).waitFor();
  await snapEveryFormat(app, 'daily-home');
});

import * as theory from '../../scripts/players/theory';
import { expect } from '../e2e/support/app';
import { invite, startGame, test } from '../e2e/support/phones';
import { snap, snapEveryFormat } from './camera';

test('a party, from the lobby to the first reading', async ({ app, phones }) => {
  const { page } = app;
  const url = await invite(page, 'Crazy Theory');
  await snap((await phones.open(url)).page, 'party-join.phone');
  const ann = await phones.join(url, 'Ann');
  const bo = await phones.join(url, 'Bartholomew Wood');
  const cy = await phones.join(url, 'Cy');
  await cy.page.getByRole('button', { name: 'Just watch' }).tap();
  await expect(page.getByRole('heading', { name: 'Watching' })).toBeVisible();
  const { plan } = (await app.request('party.status')) as { plan: object };
  await app.request('party.plan', { ...plan, options: { firstArchitect: 2 } });
  await page.getByRole('button', { name: 'Add a bot' }).click();
  await snapEveryFormat(app, 'party-lobby');
  await snap(ann.page, 'party-waiting.phone');

  const opening = app.electron.waitForEvent('window');
  await page.getByRole('button', { name: 'Public window' }).click();
  const television = await opening;
  await television.getByTestId('lobby').waitFor();
  await snap(television, 'party-public-lobby');

  await startGame(page);
  await theory.listField(ann.page).fill((await theory.listThrough(ann.page)).join('\n'));
  await snap(ann.page, 'party-writing.phone');
  await ann.page.setViewportSize({ width: 360, height: 370 });
  await snap(ann.page, 'party-writing.keyboard');
  await ann.page.setViewportSize({ width: 360, height: 740 });
  await theory.playStep(ann.page);

  await bo.page.close();
  await cy.page.getByRole('button', { name: 'Ask for a seat' }).tap();
  await cy.page.getByRole('dialog').getByRole('button').first().tap();
  await expect(page.getByRole('button', { name: 'Allow' })).toBeVisible();
  await snap(television, 'party-public-grace');
  await snapEveryFormat(app, 'party-grace');

  await page.getByRole('button', { name: 'Let a bot take over' }).click();
  await expect(ann.page.locator('.theory')).toHaveAttribute('data-asked', 'read');
  await snap(ann.page, 'party-prompter.phone');
  await snap(television, 'party-public-reading');
  await page.getByRole('button', { name: /^Party / }).click();
  await page.getByRole('dialog').waitFor();
  await snapEveryFormat(app, 'party-seats');

  await page.getByRole('button', { name: 'Remove Cy from the party' }).click();
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await cy.page.getByText('The host has removed you').waitFor();
  await snap(cy.page, 'party-removed.phone');
  await app.go('/party');
  await page.getByRole('button', { name: 'Back to the table' }).waitFor();
  await snapEveryFormat(app, 'party-way-back');
  await app.restart();
  await ann.page.getByRole('heading', { name: 'The party does not answer' }).waitFor();
  await snap(ann.page, 'party-no-answer.phone');
});

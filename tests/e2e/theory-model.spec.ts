import { button } from '../../scripts/players/theory';
import { bot, expect, expectAccessible, person } from './support/app';
import { faultsOn, openTelevision } from './support/television';
import { playUntil, SOLO } from './support/theory';
import { test } from './support/with-ollama';

test('the exposé is on the board and the television, and can be read after the table moves on', async ({
  app,
  ollama,
}) => {
  const { page } = app;
  const { news } = ollama.answers;
  const padding =
    ' Neighbours said that the noise went on until well past midnight, and that nobody from the council would come to the door.';
  ollama.answers.news = (lead, format) => news(lead, format) + padding;
  const occupants = [person('Ann'), { ...bot('punster'), model: 'tiny' }, bot('plain')];
  await app.resize(1024, 640);
  const id = await app.openTable({ ...SOLO, occupants });
  await playUntil(page, 'vote');
  await expect(page.locator('.remark-line').filter({ hasText: 'spies pay' }).first()).toContainText(
    'From the model',
  );
  await playUntil(page, 'continue');
  const clipping = page.getByTestId('expose');
  await expect(clipping).toContainText('The model tiny wrote it up.');
  await expect(clipping).toBeInViewport({ ratio: 0.98 });
  await expectAccessible(page);
  await app.resize(360, 640);
  await expect(clipping).toBeInViewport({ ratio: 0.98 });

  await button(page, 'Next round').click();
  await expect(clipping).toHaveCount(0);
  await app.resize(1024, 640);
  await button(page, 'Read the exposé').click();
  await expect(page.getByRole('dialog')).toContainText(padding.trim());
  await expectAccessible(page);

  const television = await openTelevision(app, id);
  await expect(television.getByTestId('expose')).toContainText(padding.trim());
  expect(await faultsOn(television)).toEqual([]);
  await television.keyboard.press('Space');
  await expect(television.getByTestId('expose')).toHaveCount(0);
});

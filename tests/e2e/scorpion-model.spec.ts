import { FakeOllama, FAULTS } from '../support/fake-ollama';
import { bot, expect, expectAccessible, test as base } from './support/app';
import { expectWholePicture } from './support/pictures';

const test = base.extend<{ ollama: FakeOllama }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  ollama: async ({}, use) => {
    const ollama = await new FakeOllama().start();
    await use(ollama);
    await ollama.stop();
  },
  appEnv: ({ ollama }, use) => use({ OLLAMA_HOST: ollama.host }),
});

test('a model’s stories arrive on the front page, and stay with the game', async ({ app, ollama }) => {
  const { page } = app;
  const { says } = ollama.answers;
  let given = 0;
  ollama.answers.says = (data, format) => {
    if (++given === 2) ollama.fault = FAULTS['a hang before the headers'];
    return says(data, format);
  };
  await app.settings({ judgeModel: 'tiny' });
  const id = await app.openTable({
    game: 'scorpion',
    occupants: [bot('wire'), bot('gossip')],
    options: { size: 4 },
  });
  const paper = page.getByTestId('front-page');
  const bylines = paper.getByText('Interview by tiny');
  const progress = page.getByRole('progressbar');

  // The bots play a whole game first.
  await paper.waitFor({ timeout: 0 });
  await expect(progress).toHaveAttribute('value', '2');
  await expect(paper.locator('.stamp')).toBeVisible();
  await expect(bylines).toHaveCount(2);
  await expect(paper.locator('.story')).toHaveCount(8);
  const score = await paper.locator('.stamp b').textContent();
  const total = Number(await progress.getAttribute('max'));
  await expectAccessible(page);

  await app.go('/');
  await expect(paper).toBeHidden();
  await ollama.until(() => ollama.open === 0);
  ollama.fault = null;
  await app.go(`/table/${id}`);
  await expect(bylines).toHaveCount(total);
  await expect(progress).toBeHidden();
  expect(await expectWholePicture(app, 'Save as PNG', '.plate .sheet', '.byline.models')).toBe(total);

  await app.settings({ judgeModel: '' });
  await app.go('/history');
  await page.getByText('Scrapbook').click();
  await expect(page.locator('.keepsake')).toContainText('Interview by tiny');
  await page.getByTestId('history').getByRole('link').click();
  await expect(bylines).toHaveCount(total);
  await app.go(`/table/${id}`);
  await expect(bylines).toHaveCount(total);
  await expect(paper.locator('.stamp b')).toHaveText(score);
});

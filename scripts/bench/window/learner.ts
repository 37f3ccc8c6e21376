import type { Page } from '@playwright/test';
import type { GameId } from '@shared/games/types';
import { sum } from '@shared/lists';
import { tableText } from '@shared/text/table';
import { players, type Player } from '../../players';
import { askedOf, button, imposedWords, listField } from '../../players/theory';
import { goHome } from './session';

export interface Lesson {
  /** In the tips, and in the instructions on show at each click. What is repeated counts once. */
  words: number;
  clicks: number;
  typedWords: number;
  /** From each of the learner's moves to being asked for the next. */
  waitedMs: number;
}

const IDEAS = ['Radio', 'Static', 'Moon'];

const WATCH_LESSON = `{
  globalThis.lesson = { texts: new Set(), clicks: 0 };
  const read = (selector) => document.querySelectorAll(selector).forEach((part) => lesson.texts.add(part.innerText));
  const tips = () => read('.tutorial-tip .words');
  new MutationObserver(tips).observe(document.body, { subtree: true, childList: true, characterData: true });
  tips();
  onpointerdown = () => {
    lesson.clicks++;
    read('.turn-banner .message, .generals .draft > :is(h2, p)');
  };
}`;

/** Follows the tips: builds the list a word at a time, and reads it out pair by pair. */
const learnTheory: Player = async (page) => {
  const asked = await askedOf(page);
  if (asked === 'read') return button(page, /pair$|I rest my case/).click();
  if (asked !== 'write') return players.theory(page);
  const { keywords, accomplices, culprits } = await imposedWords(page);
  for (const [index, word] of [keywords[0], ...accomplices, culprits[0]].entries()) {
    await button(page, `Add ${word}`).click();
    await button(page, `Add ${word}, in place`).waitFor();
    if (IDEAS[index]) await listField(page).pressSequentially(IDEAS[index], { delay: 100 });
  }
  await button(page, 'Hand in').click();
};

/** Plays a tutorial from the home screen until it says that the game is learnt. */
export async function takeLesson(page: Page, game: GameId): Promise<Lesson> {
  await page.locator(`[data-game=${game}]`).getByRole('button', { name: 'Learn' }).click();
  const tip = page.getByTestId('tutorial-tip');
  await tip.waitFor();
  await page.evaluate(WATCH_LESSON);

  const table = page.getByTestId('table');
  let waitedMs = 0;
  while (!(await tip.getByText(tableText.lessonOver).isVisible())) {
    const step = await table.getAttribute('data-step');
    await (game === 'theory' ? learnTheory : players[game])(page);
    const moved = performance.now();
    await page.waitForFunction(
      (asked) => document.querySelector(asked) !== null,
      `[data-due=true]:not([data-step="${step}"])`,
      { timeout: 300_000 },
    );
    waitedMs += performance.now() - moved;
  }

  const { texts, clicks } = await page.evaluate<{ texts: string[]; clicks: number }>(
    '({ texts: [...lesson.texts], clicks: lesson.clicks })',
  );
  await goHome(page);
  const words = sum(texts.map((text) => text.match(/\S+/g)?.length ?? 0));
  return { words, clicks, typedWords: game === 'theory' ? IDEAS.length : 0, waitedMs };
}

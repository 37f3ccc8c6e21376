// Records all that a shared screen ever draws, however briefly, and whose secrets it may hold at that moment.
import type { Page } from '@playwright/test';

export interface Drawing {
  step: number;
  /** Who has answered to their name since the last move, and has not hidden their secrets or paused since. */
  named: string | null;
  /** Every text, attribute and field value in the page, shown or not. */
  words: string;
}

function record() {
  let answer: { name: string; step: string } | null = null;
  let last = '';
  const step = () => document.querySelector<HTMLElement>('[data-testid=table]')?.dataset.step;
  addEventListener(
    'click',
    ({ target }) => {
      const said = (target as Element).closest('button')?.textContent.trim() ?? '';
      const [, name] = /I’m (.+)$/.exec(said) ?? [];
      if (name) answer = { name, step: step() };
      if (said.startsWith('Hide')) answer = null;
    },
    true,
  );
  new MutationObserver(() => {
    if (step() !== answer?.step || document.querySelector('.paused')) answer = null;
    const marks = [...document.querySelectorAll<HTMLInputElement>('body *:not(svg *)')].flatMap((element) => [
      element.value ?? '',
      ...[...element.attributes].map(({ value }) => value),
    ]);
    const words = [document.body?.textContent, ...new Set(marks)].join('\n');
    const drawing = JSON.stringify({ step: Number(step() ?? -1), named: answer?.name ?? null, words });
    if (drawing !== last) void globalThis.drew((last = drawing));
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
}

export async function recordDrawings(page: Page) {
  const drawings: Drawing[] = [];
  await page.exposeFunction('drew', (json: string) => drawings.push(JSON.parse(json)));
  await page.addInitScript(record);
  await page.reload();
  return drawings;
}

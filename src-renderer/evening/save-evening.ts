import { h, render } from 'vue';
import type { Evening } from '@shared/evening';
import { eveningText } from '@shared/text/evening';
import { saveFile } from '../kit/export';
import { dateOf } from './date';
import pageStyles from './evening-page.css?inline';
import EveningPage from './EveningPage.vue';
import highlightStyles from './highlights.css?inline';

/** What the app's own styles would give the page. */
const SURROUNDINGS = `
  body { margin: 0; background: #17131f; line-height: 1.4 }
  .seat-face { width: 1em; height: 1em; border-radius: 50% }
  .seat-face text { font: 650 34px Georgia, serif }`;

/** One file that needs no network and can run no script. The browser writes it out, so players' words stay text. */
export async function saveEvening(games: Evening, you?: string): Promise<void> {
  const page = document.implementation.createHTMLDocument(eveningText.heading);
  page.documentElement.lang = document.documentElement.lang;
  const head = [
    h('meta', { charset: 'utf-8' }),
    h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    h('meta', {
      'http-equiv': 'Content-Security-Policy',
      content: "default-src 'none'; style-src 'unsafe-inline'",
    }),
    h('style', SURROUNDINGS + pageStyles + highlightStyles),
  ];
  render(
    h(() => head),
    page.head,
  );
  render(h(EveningPage, { games, you }), page.body);
  const html = `<!doctype html>${page.documentElement.outerHTML}`;
  render(null, page.body);
  await saveFile(eveningText.fileName(dateOf(games)), new Blob([html], { type: 'text/html' }));
}

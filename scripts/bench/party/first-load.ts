import type { Browser, Page } from '@playwright/test';
import type { GameId } from '@shared/games/types';
import { sum } from '@shared/lists';
import { PARTY_HOSTNAME, PHONE } from '../../launch-browser';
import type { HostedParty } from './hosted-party';

export const FIRST_LOAD_BYTES = 400_000;

interface Fetched {
  url: string;
  bytes: number;
}

const kilobytes = (files: Fetched[]): string =>
  `${Math.round(sum(files.map(({ bytes }) => bytes)) / 1000)} KB`;

/** Starts counting a page's bytes on the wire, headers included. What it gives waits until the page wants nothing more. */
export async function countBytes(page: Page): Promise<() => Promise<Fetched[]>> {
  const network = await page.context().newCDPSession(page);
  const underWay = new Map<string, string>();
  const fetched: Fetched[] = [];
  network.on('Network.requestWillBeSent', ({ requestId, request }) => underWay.set(requestId, request.url));
  network.on('Network.loadingFailed', ({ requestId }) => underWay.delete(requestId));
  network.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    fetched.push({ url: underWay.get(requestId) ?? '', bytes: encodedDataLength });
    underWay.delete(requestId);
  });
  await network.send('Network.enable');

  return async () => {
    for (let seen = -1; seen !== fetched.length || underWay.size > 0;) {
      seen = fetched.length;
      // A script that has come draws text, which asks for a font at the next frame.
      await page.evaluate(async () => {
        for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
        await document.fonts.ready;
      });
    }
    return [...fetched];
  };
}

/** For a phone with an empty cache. */
export async function firstLoad(browser: Browser, party: HostedParty, game: GameId): Promise<string> {
  const { host, invitation } = party;
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  const loaded = await countBytes(page);

  const bots = ['A', 'B'].map((name) => ({ kind: 'bot', bot: 'default', name }));
  await host.must('party.plan', { ...invitation.plan, game, occupants: bots });
  const openedAt = performance.now();
  await page.goto(`http://${PARTY_HOSTNAME}:${invitation.port}/#/${invitation.code}`);
  await page.getByLabel('Your name').fill('Ann');
  await page.getByRole('button', { name: 'Join' }).tap();
  await page.getByTestId('guest-lobby').waitFor();
  const seconds = ((performance.now() - openedAt) / 1000).toFixed(1);
  const inLobby = kilobytes(await loaded());

  await host.must('party.start');
  await page.locator('[data-due=true] .table-area > *').first().waitFor();
  const atTable = await loaded();
  const ofFonts = kilobytes(atTable.filter(({ url }) => url.includes('.woff')));
  await context.close();
  await host.must('party.gather');
  await host.must('party.remove', { name: 'Ann' });
  return `seated in ${seconds} s and ${inLobby}; ${kilobytes(atTable)} by the first move, of which fonts ${ofFonts}`;
}

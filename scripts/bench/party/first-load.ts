import type { Browser } from '@playwright/test';
import type { GameId } from '@shared/games/types';
import { sum } from '@shared/lists';
import { PARTY_HOSTNAME, PHONE } from '../../launch-browser';
import type { HostedParty } from './hosted-party';

/** Nothing more is coming once the page has fetched nothing for this long. */
const QUIET_MS = 1500;

const kilobytes = (bytes: number[]): string => `${Math.round(sum(bytes) / 1000)} KB`;

/** Counts the bytes on the wire, headers and fonts included, for a phone with an empty cache. */
export async function firstLoad(browser: Browser, party: HostedParty, game: GameId): Promise<string> {
  const { host, invitation } = party;
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  const network = await context.newCDPSession(page);
  const fonts = new Set<string>();
  const sizes = new Map<string, number>();
  network.on('Network.responseReceived', ({ requestId, type }) => type === 'Font' && fonts.add(requestId));
  network.on('Network.loadingFinished', (done) => sizes.set(done.requestId, done.encodedDataLength));
  await network.send('Network.enable');

  async function loaded(): Promise<string> {
    for (let seen = -1; seen !== sizes.size; await page.waitForTimeout(QUIET_MS)) seen = sizes.size;
    return kilobytes([...sizes.values()]);
  }

  const bots = ['A', 'B'].map((name) => ({ kind: 'bot', bot: 'default', name }));
  await host.must('party.plan', { ...invitation.plan, game, occupants: bots });
  const openedAt = performance.now();
  await page.goto(`http://${PARTY_HOSTNAME}:${invitation.port}/#/${invitation.code}`);
  await page.getByLabel('Your name').fill('Ann');
  await page.getByRole('button', { name: 'Join' }).tap();
  await page.getByTestId('guest-lobby').waitFor();
  const seconds = ((performance.now() - openedAt) / 1000).toFixed(1);
  const inLobby = await loaded();

  await host.must('party.start');
  await page.locator('[data-due=true]').waitFor();
  const atTable = await loaded();
  const ofFonts = kilobytes([...fonts].map((id) => sizes.get(id) ?? 0));
  await context.close();
  await host.must('party.gather');
  await host.must('party.remove', { name: 'Ann' });
  return `seated in ${seconds} s and ${inLobby}; ${atTable} by the first move, of which fonts ${ofFonts}`;
}

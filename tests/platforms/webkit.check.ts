import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { HostedParty } from '../../scripts/bench/party/hosted-party';
import { bot } from '../support/occupants';
import { webkitPhone } from './webkit-phone';

/** Loopback, written so that WebKit does not count it as secure. */
const PLAIN_HOST = '[::ffff:127.0.0.1]';
const PICTURES = 'test-results/webkit';
const PATIENCE = { timeout: 120_000, interval: 250 };

/** Runs in the page: the next thing that a player would press or type into, and what the stage is called. */
function nextInput() {
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) => !one.closest('[inert], :disabled'));
  const named = (name) =>
    all('main button').find((one) => name.test(one.ariaLabel ?? one.textContent.trim()));
  const table = document.querySelector<HTMLElement>('[data-testid=table]');
  if (document.querySelector('[data-testid=game-over]')) return { stage: 'over' };
  if (table?.dataset.due !== 'true' || document.querySelector('.input-shield')) return null;
  const { game, kind: stage } = table.dataset;
  if (game === 'generals')
    return {
      stage,
      element: named(/^(?:Play it anyway|Keep the|Take the|Give the)/) ?? all('[data-choice]')[0],
    };
  if (game === 'scorpion') {
    const card = all('[aria-label="Your cards"] button')[0];
    const confirm = named(/^(?:I told it aloud|Place it)/);
    return {
      stage,
      element: confirm ?? (all('.hand [aria-pressed=true]')[0] ? all('.target:not(.breaks)')[0] : card),
    };
  }
  const [field] = all('.theory textarea');
  if (stage === 'write' && field?.value === '') {
    const words = (role) => all(`.theory [data-role="${role}"] bdi`).map((one) => one.textContent);
    const list = [words('keyword')[0], 'Tinfoil hat', ...words('accomplice'), words('culprit')[0]];
    return { stage, element: field, text: list.join('\ue007') };
  }
  const moveOn =
    /Pin them up|Hand in|Show the rest|I rest my case|^Give it to|Next round|On to the|Seal my|Reveal the/;
  return { stage, element: named(moveOn) ?? all('.theory [type=radio]')[0] };
}

it('plays all three games as a guest on plain http', async () => {
  mkdirSync(PICTURES, { recursive: true });
  const phone = await webkitPhone();
  await HostedParty.run(1, async ({ host, invitation: { port, code, plan } }) => {
    await phone.go(`http://${PLAIN_HOST}:${port}/#/${code}`);
    expect(await phone.evaluate(() => isSecureContext)).toBe(false);
    await phone.evaluate(() => {
      globalThis.faults = [];
      for (const type of ['error', 'unhandledrejection'])
        addEventListener(type, (event) =>
          globalThis.faults.push(String(event['reason'] ?? event['message'])),
        );
    });
    const field = await vi.waitUntil(
      () => phone.evaluate(() => document.querySelector('[autocomplete=given-name]')),
      PATIENCE,
    );
    await phone.type(field, 'Ann\ue007');
    await host.until('party', ({ guests }) => guests.length > 0);

    const games = { generals: {}, scorpion: { size: 3 }, theory: { rounds: 2, firstArchitect: 0 } };
    for (const [game, options] of Object.entries(games)) {
      const bots = ['Rex', 'Tia'].slice(0, game === 'theory' ? 2 : 1).map((name) => bot('random', name));
      await host.must('party.plan', {
        ...plan,
        game,
        options,
        occupants: [{ kind: 'guest', name: 'Ann' }, ...bots],
      });
      await host.watch((await host.must('party.start')).id, null);
      const seen = new Set();
      await vi.waitUntil(async () => {
        const next = await phone.evaluate(nextInput);
        if (!next || (next.stage === 'over' && !host.latest.table.outcome)) return false;
        if (!seen.has(next.stage))
          writeFileSync(`${PICTURES}/${game}-${next.stage}.png`, await phone.picture());
        seen.add(next.stage);
        // A card that is still in flight may be in the way, or gone. The next look finds out.
        if (next.element)
          await (next.text ? phone.type(next.element, next.text) : phone.click(next.element)).catch(() => {});
        return next.stage === 'over';
      }, PATIENCE);
      expect(
        await phone.evaluate(() => document.documentElement.scrollWidth - innerWidth),
      ).toBeLessThanOrEqual(0);
    }
    expect(await phone.evaluate(() => globalThis.faults)).toEqual([]);
  });
});

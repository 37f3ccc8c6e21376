import { expect, test } from 'vitest';
import { usableExpose } from '@main/bots/theory/assisted/expose';
import { exposedIn, exposeKey, remarkKey } from '@shared/games/theory/model-work';
import { partyHost } from '../party/support';
import { startHost } from '../support/host';
import { person } from '../support/occupants';
import { modelSeat, startFake } from './support';

const SETUP = {
  game: 'theory',
  occupants: [person(), modelSeat('punster'), modelSeat('fan')],
  options: { firstArchitect: 0, rounds: 2 },
  seed: 1,
};

async function playUntil(screen, kind: string) {
  while ((await screen.until(({ prompt }) => prompt?.due)).prompt.kind !== kind) await screen.move();
  return screen.latest();
}
const told =
  (round: number) =>
  ({ written }) =>
    written?.[exposeKey(round)];
const asked = (fake, field: string) => fake.questions.filter(({ format }) => format.required[0] === field);

/** The person is Architect and reads last, so the table stands still with their whole list on show. */
async function readOwnList(screen, ...own: string[]) {
  const { keywords, accomplices, culprits } = (await playUntil(screen, 'write')).view.screen.task;
  await screen.act({ type: 'write', text: [keywords[0], ...own, ...accomplices, culprits[0]].join('\n') });
  await playUntil(screen, 'read');
  await screen.act({ type: 'read', rest: true });
}

test('a list gets its remark while it is on show, and the review credits the steps vouched for', async () => {
  const fake = await startFake();
  const { screen } = startHost();
  const id = await screen.sit(SETUP);
  await readOwnList(screen, 'DeLorean', 'Marty McFly', 'Jafar', 'Agrabah', 'Sand', 'Beach');
  const { written, view } = await screen.until((now) => now.written?.[remarkKey(1, 0)]);
  const [, from, to] = / that spies pay (.+) to cover for (.+)\.$/.exec(written[remarkKey(1, 0)].text);
  expect(
    view.round.lists
      .at(-1)
      .entries.map(({ text }) => text)
      .join(),
  ).toContain(`${from},${to}`);

  await playUntil(screen, 'continue');
  const { steps } = await screen.must('table.advise', { id, viewer: 0, question: { topic: 'review' } });
  const vouched = steps.filter(({ note }) => note.includes('the model tiny vouched'));
  expect(vouched.map((step) => step.to)).toContain('Jafar');
  expect(vouched.every(({ verdict }) => ['followed', 'loved'].includes(verdict))).toBe(true);
  const pairs = asked(fake, 'related').map(({ messages }) => messages.at(-1).content);
  expect(new Set(pairs).size, 'two seats share each answer').toBe(pairs.length);
  expect(JSON.stringify(fake.questions)).not.toMatch(/\bAnn\b|Pun Gent|seat/);
});

test('the winning theory is told once, and a reopened game has it with the model off', async () => {
  const fake = await startFake();
  const { screen, home, host } = startHost();
  const id = await screen.sit(SETUP);
  const { view } = await playUntil(screen, 'continue');
  const expose = told(1)(await screen.until(told(1)));
  expect(expose).toEqual({ model: 'tiny', text: expect.stringContaining(exposedIn(view.round).culprit) });
  expect(asked(fake, 'news')).toHaveLength(1);

  await host.close();
  await fake.stop();
  expect(told(1)(await startHost({ home }).screen.watch(id, 0))).toEqual(expose);
});

test('an exposé holds nobody up, and is finished after the table has moved on', async () => {
  const fake = await startFake();
  const { screen } = startHost();
  // Only the exposé is slow: its replies are held back until the next round has begun.
  let hasMovedOn = false;
  const held: (() => void)[] = [];
  const answer = fake['answer'].bind(fake);
  fake['answer'] = (body, response) =>
    body.format.required[0] === 'news' && !hasMovedOn
      ? held.push(() => response.destroyed || answer(body, response))
      : answer(body, response);
  await screen.sit(SETUP);
  await playUntil(screen, 'continue');
  await fake.until(() => held.length > 0);

  await screen.move();
  expect(told(1)(await screen.until(({ view }) => view.round.number === 2))).toBeUndefined();
  hasMovedOn = true;
  for (const release of held) release();
  expect(told(1)(await screen.until(told(1))).text).toMatch(/^Papers link/);
});

test('hiding a line at a party takes it out of the exposé too', async () => {
  const fake = await startFake();
  const { news } = fake.answers;
  fake.answers.news = (lead, format) => `${news(lead, format)} Derek denies it.`;
  const party = partyHost();
  const { screen } = party;
  await screen.must('party.invite');
  await party.plan({ game: 'theory', options: SETUP.options, occupants: SETUP.occupants });
  await screen.watch((await screen.must('party.start')).id, 0);
  await readOwnList(screen, 'Uncle Derek');
  await playUntil(screen, 'continue');
  expect(told(1)(await screen.until(told(1))).text).toContain('Derek denies');

  await screen.must('party.hideLine', { line: 'Uncle Derek' });
  const hidden = await screen.until(({ edition }) => edition);
  expect(told(1)(hidden).text).toContain('••• denies');
  expect(JSON.stringify(hidden)).not.toContain('Derek');
});

const LEAD = {
  plot: 'Who burns the toast?',
  culprit: 'Lifeguards',
  clues: ['A cannon', 'A pig', 'Stroke expert'],
};

test.each([
  ['Lifeguards fired a pig from a cannon at dawn. They deny it.', true],
  ['Lifeguards were seen near a pig at dawn. They deny it.', false],
  ['Somebody fired a pig from a cannon at dawn. They deny it.', false],
  ['Lifeguards and penguins fired a pig from a cannon at dawn.', false],
  ['Here are three sentences about lifeguards, a pig and a cannon.', false],
  ['Lifeguards fired a sexy pig from a cannon at dawn.', false],
])('is %j fit to be an exposé? %j', (written, isFit) =>
  expect(usableExpose(written, LEAD)).toBe(isFit ? written : null),
);

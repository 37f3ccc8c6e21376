import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { PLAYER_IDS } from '@main/bots/generals/players';
import { operations } from '@main/cli/engine/generals';
import { DECK } from '@shared/games/generals/cards';

const cases = readFileSync(new URL('../fixtures/generals-turns.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const { view } = cases[4];
const ask = (op, request) => operations[op]({ op, ...request });

it('agrees with an independent engine on the legal, winning and losing turns', async () => {
  for (const { view, ...expected } of cases) {
    const { turns } = (await ask('generals.turns', { view })).value;
    const count = (result) => turns.filter((turn) => turn.result === result).length;
    expect({ turns: turns.length, wins: count('win'), losses: count('loss') }).toEqual(expected);
  }
});

it('writes both kinds of turn in the form of the protocol', async () => {
  const { turns } = (await ask('generals.turns', cases[0])).value;
  expect(turns).toContainEqual({ take: '9S', give: '2S', discards: [], result: null });
  expect(turns).toContainEqual({ paratrooper: 'self', discards: [], result: null });
  expect(turns).toContainEqual({ paratrooper: 'opponent', discards: [], result: null });
});

it.each(PLAYER_IDS)('%s answers with a listed turn, and repeats itself for a seed', async (bot) => {
  for (const { view } of cases.filter((_, index) => index % 10 === 0)) {
    const request = { view, bot, nodes: 500, seed: 7 };
    const { turn } = (await ask('generals.move', request)).value;
    const { turns } = (await ask('generals.turns', { view })).value;
    expect(turns.map(({ result, ...listed }) => listed)).toContainEqual(turn);
    expect((await ask('generals.move', request)).value.turn).toEqual(turn);
  }
});

it('moves even with no time at all', async () => {
  expect((await ask('generals.move', { view, bot: 'general', ms: 0 })).value.turn).toHaveProperty('discards');
});

it('drafts the general', async () => {
  expect((await ask('generals.draft', { offer: ['3H', 'KS', '10D'], bot: 'general' })).value).toEqual({
    keep: 'KS',
  });
});

it.each([
  ['malformed', 'view.mine.0', { mine: ['S3'] }],
  ['malformed', 'view.bootCamp', { bootCamp: ['KH'] }],
  ['duplicate-card', 'KH', { paratrooper: 'KH' }],
  ['impossible-count', '53 cards', { deckSize: 36 }],
  ['impossible-count', 'their Paratrooper', { seen: DECK }],
  ['impossible-army', 'view.theirs has too many clubs', { theirs: ['JC', 'QC', 'KS'] }],
  ['game-over', 'over', { theirs: ['JH', 'QC', 'KS', '2H', '2C', '2S'], deckSize: 32 }],
])('refuses a view as %s: %s', async (code, words, change) => {
  for (const op of ['generals.turns', 'generals.move'])
    expect((await ask(op, { view: { ...view, ...change } })).error).toEqual({
      code,
      message: expect.stringContaining(words),
    });
});

it.each([
  ['generals.move', { view, bot: 'admiral' }, 'bot'],
  ['generals.move', { view, ms: -1 }, 'ms'],
  ['generals.move', { view, nodes: 1.5 }, 'nodes'],
  ['generals.draft', { offer: ['KS', '3H'] }, 'offer'],
  ['generals.draft', { offer: ['KS', '3H', 'KS'] }, 'twice'],
])('refuses a bad %s request', async (op, request, words) => {
  expect((await ask(op, request)).error.message).toContain(words);
});

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { checkTurn } from '@shared/games/generals/check-turn';
import { rulesFor } from '@shared/games/generals/sides';
import { legalTurns } from '@shared/games/generals/turns';

const cases = readFileSync(new URL('../../fixtures/generals-turns.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

it('agrees with an independent engine on the legal, winning and losing turns of 200 positions', () => {
  expect(cases).toHaveLength(200);
  for (const { view, ...expected } of cases) {
    const position = { ...view, rules: rulesFor(2), armies: [view.mine, view.theirs], mover: 0 };
    const turns = legalTurns(position, view.paratrooper);
    const count = (result) => turns.filter((legal) => legal.result === result).length;
    expect({ turns: turns.length, wins: count('win'), losses: count('loss') }).toEqual(expected);
    expect(turns.filter(({ turn }) => !checkTurn(position, view.paratrooper, turn).ok)).toEqual([]);
  }
});

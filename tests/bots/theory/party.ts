import { readFileSync } from 'node:fs';
import type { Task } from '@shared/games/theory/contract';

export interface PartyList {
  sort: string;
  worthy: boolean;
  heldOut: boolean;
  words: string[];
  task: Task;
}

const UNWORTHY_SORTS = ['noise', 'padding', 'bare', 'dictionary', 'made-up'];

const rows = readFileSync('tests/bots/theory/party-lists.txt', 'utf8')
  .split(/\r?\n/)
  .filter((line) => /^\w/.test(line))
  .map((line) => line.split(': '));

export const PARTY_LISTS = rows.map(([sort = '', text = ''], index): PartyList => {
  const entries = text.split(', ');
  const imposed = entries.filter((entry) => entry.startsWith('*')).map((entry) => entry.slice(1));
  return {
    sort,
    worthy: !UNWORTHY_SORTS.includes(sort),
    heldOut: rows.slice(0, index).filter(([other]) => other === sort).length % 2 === 1,
    words: entries.map((entry) => entry.replace('*', '')),
    task: { keywords: imposed.slice(0, 1), accomplices: imposed.slice(1, 3), culprits: imposed.slice(3) },
  };
});

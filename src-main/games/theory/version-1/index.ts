// Version 1 of a saved game holds lists only as typed. This folder reads them as that release did, and so
// shares nothing with today's reader: a change here would change old games.
import type { Entry, Task } from '@shared/games/theory/contract';
import { at, maxBy, range } from '@shared/lists';
import type { Reading } from '../state';
import { closeness, keysOf, type Keys } from './match';
import { readList } from './read-list';
import { meetsStar } from './stars';

const MAX_ENTRIES = 200;
const MAX_ENTRY_LENGTH = 60;

function closest(entry: Keys | undefined, cards: readonly string[]): number | null {
  const fits = cards.map((card) => (entry ? closeness(entry, keysOf(card)) : 0));
  const best = Math.max(0, ...fits);
  return best > 0 ? fits.indexOf(best) : null;
}

function placeAccomplices(keys: Keys[], free: number[], cards: readonly string[]): (number | null)[] {
  let placings = [{ places: [] as (number | null)[], score: 0 }];
  for (const card of cards.map(keysOf)) {
    const fits = free
      .map((place) => ({ place, fit: closeness(at(keys, place), card) }))
      .filter(({ fit }) => fit > 0)
      .sort((a, b) => b.fit - a.fit)
      .slice(0, cards.length);
    placings = placings.flatMap(({ places, score }) => [
      ...fits
        .filter(({ place }) => !places.includes(place))
        .map(({ place, fit }) => ({ places: [...places, place], score: score + 100 + fit })),
      { places: [...places, null], score },
    ]);
  }
  return maxBy(placings, ({ score }) => score).places;
}

const isTooLong = (text: string): boolean => [...text].length > MAX_ENTRY_LENGTH;

const shortened = (text: string): string =>
  isTooLong(text) ? `${[...text].slice(0, MAX_ENTRY_LENGTH - 1).join('')}…` : text;

export function readAsVersion1(typed: string, task: Task, hasSecret: boolean, mayAccuse: boolean): Reading {
  const words = readList(typed, [...task.keywords, ...task.accomplices, ...task.culprits]);
  const known = new Map([...new Set(words)].map((word) => [word, keysOf(word)]));
  const keys = words.flatMap((word) => known.get(word) ?? []);
  const last = words.length - 1;
  const keyword = closest(keys[0], task.keywords);
  const culprit = last === 0 && keyword !== null ? null : closest(keys[last], task.culprits);

  const entries = words.map((text): Entry => ({ text }));
  if (keyword !== null) at(entries, 0).role = 'keyword';
  if (culprit !== null) at(entries, last).role = 'culprit';
  const free = range(words.length).filter((place) => !at(entries, place).role);
  const accomplices = placeAccomplices(keys, free, task.accomplices);
  for (const place of accomplices) if (place !== null) at(entries, place).role = 'accomplice';

  const { binding } = task;
  const valid =
    mayAccuse &&
    ![keyword, culprit, ...accomplices].includes(null) &&
    words.length <= MAX_ENTRIES &&
    !entries.some(({ text, role }) => !role && isTooLong(text)) &&
    (!binding || meetsStar(words, at(task.accomplices, binding.accomplice), binding));

  return {
    entries: entries.slice(0, MAX_ENTRIES).map((entry, place) => {
      if (hasSecret && place === accomplices[1]) return { ...entry, secret: true };
      return entry.role && (valid || entry.role !== 'culprit') ? entry : { text: shortened(entry.text) };
    }),
    culprit: valid ? culprit : null,
  };
}

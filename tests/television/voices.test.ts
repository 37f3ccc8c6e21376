import { expect, it } from 'vitest';
import { mannerOf, usableVoices } from '@renderer/kit/voices';
import { range } from '@shared/lists';

const voice = (name: string, more = {}) => ({
  name,
  lang: 'en-GB',
  localService: true,
  default: false,
  ...more,
});

it('uses only plain English voices on this computer, with its default first', () => {
  const voices = [
    voice('Daniel'),
    voice('Online', { localService: false }),
    voice('Amélie', { lang: 'fr-CA' }),
    voice('Bad News'),
    voice('Moira', { default: true }),
  ];
  expect(usableVoices(voices).map(({ name }) => name)).toEqual(['Moira', 'Daniel']);
});

it.each([1, 2, 5, 20])('makes twelve seats and the narrator sound different with %i voices', (count) => {
  const manners = [undefined, ...range(12)].map((seat) => mannerOf(range(count), seat));
  expect(new Set(manners.map((manner) => JSON.stringify(manner))).size).toBe(13);
  expect(new Set(manners.map((manner) => manner.voice)).size).toBe(Math.min(count, 13));
});

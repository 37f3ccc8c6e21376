import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { tokensOf } from '@main/words/spelling';
import { installOnDemand } from '../on-demand';

/** ARPAbet phones. A vowel ends in its stress: 1 is the main one. */
export type Phones = string[];
export type Pronounce = (text: string) => Phones | undefined;

export async function readPronunciations(): Promise<{ words: string[]; pronounce: Pronounce }> {
  const file = join(installOnDemand('cmu-pronouncing-dictionary', '3.0.0'), 'index.js');
  const source: { dictionary: Record<string, string> } = await import(pathToFileURL(file).href);
  const dictionary = new Map(Object.entries(source.dictionary));
  return {
    words: [...dictionary.keys()].filter((word) => /^[a-z]+$/.test(word)),
    pronounce(text) {
      const parts = tokensOf(text).map((token) => dictionary.get(token)?.replace(/ #.*/, '').split(' '));
      return parts.length > 0 && parts.every((part) => part !== undefined) ? parts.flat() : undefined;
    },
  };
}

export const isVowel = (phone: string): boolean => /\d$/.test(phone);
export const unstressed = (phones: Phones): string => phones.join(' ').replace(/\d/g, '');

/** Everything from the last stressed vowel on. Words rhyme when they share it. */
export const rhymeOf = (phones: Phones, stress = /[12]$/): string =>
  unstressed(
    phones.slice(
      Math.max(
        0,
        phones.findLastIndex((phone) => stress.test(phone)),
      ),
    ),
  );

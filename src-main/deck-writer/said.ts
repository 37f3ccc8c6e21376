import { contentTokensOf, stemsOf } from '../words/spelling';

/** One form for "ski", "skis" and "skiing". It need not be a word. */
function rootOf(token: string): string {
  const stem = /(?:s|ed|ing)$/.test(token) ? (stemsOf(token).at(0) ?? token) : token;
  return stem.replace(/(?:ie|[ey])$/, '').replace(/(.)\1$/, '$1');
}

export const rootsOf = (text: string): string[] => contentTokensOf(text).map(rootOf);

/** Texts that have been used, and so may not come again in another form. */
export class Said {
  private readonly keys = new Set<string>();

  constructor(texts: readonly string[] = []) {
    for (const text of texts) this.add(text);
  }

  add(text: string): void {
    for (const key of keysOf(text)) this.keys.add(key);
  }

  has(text: string): boolean {
    return keysOf(text).some((key) => this.keys.has(key));
  }
}

/** Alike for texts that differ only in case, accents, articles, endings, spacing or word order. */
function keysOf(text: string): string[] {
  const roots = rootsOf(text);
  return [roots.join(''), roots.toSorted().join('')];
}

import { readFileSync } from 'node:fs';
import { sum } from '@shared/lists';
import { resourcePath } from '../../resources';
import { punOn } from '../../words/ear';
import { lexicon, type Word } from '../../words/lexicon';
import { shareRoot } from '../../words/spelling';
import type { Heard } from './hearing';

/** The strongest tie between any word of one group and any of another. */
function best(some: Word[], others: Word[], tie: (a: Word, b: Word) => number): number {
  let most = 0;
  for (const a of some) for (const b of others) most = Math.max(most, tie(a, b));
  return most;
}

const same = (a: Word, b: Word): number => (a === b ? 1 : 0);
/** Strangers are often a little alike, so that much counts for nothing. */
const alike = (a: Word, b: Word): number => 3 * (Math.min(0.6, lexicon().similarity(a, b)) - 0.2);

/** "Tap" in "tapas", "peach" in "impeachment". */
const hides = (outer: string, inner: string): boolean =>
  outer !== inner &&
  (inner.length > 3 ? outer.includes(inner) : inner.length === 3 && outer.startsWith(inner));

function linked(a: Word, b: Word): number {
  const link = lexicon().link(a, b);
  return a === b ? 1 : link && !link.bySound ? 0.5 + link.strength / 2 : 0;
}

/** Everything one link away, by its strongest link. */
function companyOf(words: Word[]): Map<Word, number> {
  const company = new Map<Word, number>();
  for (const { to, strength, bySound } of words.flatMap((word) => lexicon().links(word)))
    if (!bySound) company.set(to, Math.max(strength, company.get(to) ?? 0));
  return company;
}

/** Friends in common, as a share of what two such well-connected entries would have by chance. */
function overlap(some: Word[], others: Word[]): number {
  const [mine, yours] = [companyOf(some), companyOf(others)];
  const common = sum([...mine].map(([word, strength]) => strength * (yours.get(word) ?? 0)));
  return Math.sqrt(common / (1 + (mine.size * yours.size) ** 0.5 / 40));
}

const wholeOf = ({ word, meanings }: Heard): Word[] => (word === undefined ? meanings.slice(-1) : [word]);

/** Each reason to think that one entry leads to another, and the number of chances that it had to do so by luck. */
export function cluesBetween(a: Heard, b: Heard) {
  const either = (mine: 'senses' | 'echoes', tie: typeof same) =>
    Math.max(best(a[mine], b.meanings, tie), best(b[mine], a.meanings, tie));
  // The more senses two entries have, the less it means that one of them is near the mark.
  const crowd = Math.sqrt(1 + (a.senses.length + b.senses.length) / 4);
  return {
    always: 1,
    link: best(wholeOf(a), wholeOf(b), linked),
    partLink: best(a.meanings, b.meanings, linked),
    partLikeness: best(a.meanings, b.meanings, alike),
    friends: overlap(a.meanings, b.meanings),
    sharedWord: a.tokens.some((token) => b.tokens.some((other) => shareRoot(token, other))) ? 1 : 0,
    hiddenWord: a.tokens.some((token) => b.tokens.some((other) => hides(token, other) || hides(other, token)))
      ? 1
      : 0,
    sense: Math.max(either('senses', same), a.patter.includes(b.gist) || b.patter.includes(a.gist) ? 1 : 0),
    senseLink: either('senses', linked) / crowd,
    senseLikeness: either('senses', alike) / crowd,
    sharedSense: best(a.senses, b.senses, same) / crowd,
    echo: either('echoes', same),
    echoLink: either('echoes', linked),
    sound: punOn(a.text, b.text) ** 1.5,
    chances: Math.log(Math.max(1, a.meanings.length) * Math.max(1, b.meanings.length)),
  };
}
export type Clues = ReturnType<typeof cluesBetween>;

let fitted: Clues | undefined;

/** From 0 to 1, how likely it is that the writer had a link in mind. `scripts/theory/fit.ts` sets the weights. */
export function likelihoodOf(
  clues: Clues,
  weights = (fitted ??= JSON.parse(readFileSync(resourcePath('lexicon', 'clues.json'), 'utf8')) as Clues),
): number {
  const names = Object.keys(clues) as (keyof Clues)[];
  return 1 / (1 + Math.exp(-sum(names.map((name) => clues[name] * weights[name]))));
}

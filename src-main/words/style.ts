import { at } from '@shared/lists';
import { LINK_KINDS, type LinkKind, type Trait } from './format';
import { lexicon, type Word } from './lexicon';
import { shareRoot } from './spelling';

/** A way of getting from word to word. All figures are costs or rewards on one scale, where a weak link costs about 1. */
export interface Style {
  /** The price of any step. */
  step: number;
  /** How much the weakness of a link matters. */
  caution: number;
  /** Added for a link of each kind. A kind that is left out is never used. */
  kinds: Partial<Record<LinkKind, number>>;
  obscurity: number;
  blandness: number;
  /** The reward for leaving a word by another meaning than the one it was reached by. */
  turn: number;
  /** The reward for a link by sound. */
  wordplay: number;
  theme?: { trait: Trait; reward: number };
  /** The most that chance adds to a word's price on a given day. */
  whim: number;
  /** The fewest and most words that it likes between two imposed ones. */
  stride: [number, number];
}

export interface Prices {
  /** By sayable word. */
  words: Float32Array;
  /** By sayable word, the theme's reward for passing through it. */
  lures: Float32Array;
  /** By kind × 256 + strength. */
  links: Float32Array;
}

const OFF_THEME_SHARE = 0.18;
const pricesByStyle = new WeakMap<Style, Prices>();

export const themeOf = ({ theme }: Style, word: Word): number =>
  theme ? lexicon().trait(word, theme.trait) : 0;

export function pricesOf(style: Style): Prices {
  const known = pricesByStyle.get(style);
  if (known) return known;
  const graph = lexicon();
  const [familiar, bland] = [graph.traitOfAll('familiar'), graph.traitOfAll('bland')];
  const theme = style.theme && graph.traitOfAll(style.theme.trait);
  const reward = style.theme?.reward ?? 0;
  const words = new Float32Array(graph.sayable);
  const lures = new Float32Array(graph.sayable);
  for (let word = 0; word < graph.sayable; word++) {
    const onTheme = (theme?.[word] ?? 0) / 255;
    const obscure = (1 - familiar[word]! / 255) ** 2 * (1 - 0.7 * onTheme);
    words[word] =
      style.obscurity * obscure +
      (style.blandness * bland[word]!) / 255 +
      OFF_THEME_SHARE * reward * (1 - onTheme);
    lures[word] = reward * onTheme;
  }
  const links = new Float32Array(LINK_KINDS.length * 256).map((_, index) => {
    const weakness = -Math.log(((index & 255) + 1) / 256);
    return style.step + style.caution * weakness + (style.kinds[at(LINK_KINDS, index >> 8)] ?? Infinity);
  });
  const prices = { words, lures, links };
  pricesByStyle.set(style, prices);
  return prices;
}

/** From 0 to 1, how sharply the middle word changes meaning: parking, space, asteroid. */
export function turnAt(before: Word, word: Word, after: Word): number {
  const graph = lexicon();
  const [back, on] = [graph.link(word, before), graph.link(word, after)];
  if (!back || !on || back.bySound || on.bySound) return 0;
  if (back.sense > 0 && on.sense > 0) return back.sense === on.sense ? 0 : 1;
  // With no senses on record, two strong links into unrelated worlds are the sign.
  const apart = Math.min(1, Math.max(0, (0.2 - graph.similarity(before, after)) / 0.25));
  return apart * Math.min(back.strength, on.strength) * (1 - graph.trait(word, 'bland'));
}

const SAME_ROOT = 1.5;
const BACKWARDS = 0.08;
const SYNONYM_RUN = 0.9;
const SOUND_RUN = 1.2;
const MARKING_TIME = 0.45;
const SYNONYM_SIMILARITY = 0.8;

/** The best of several rewards counts in full and each next one half as much, so that no leg harps on one trick. */
const diminishing = (rewards: number[]): number =>
  rewards.sort((a, b) => b - a).reduce((total, reward, place) => total + reward / 2 ** place, 0);

/** What a path earns or forfeits as a whole, beyond the prices of its words and links. */
export function flairOf(path: readonly Word[], style: Style): number {
  const graph = lexicon();
  const links = path.slice(1).map((word, index) => graph.link(at(path, index), word));
  const samey = links.map(
    (link, index) =>
      link && (link.kind === 'synonym' || graph.similarity(at(path, index), link.to) > SYNONYM_SIMILARITY),
  );
  const turns: number[] = [];
  let faults = 0;
  links.forEach((link, index) => {
    const [word, next] = [at(path, index), at(path, index + 1)];
    if (shareRoot(graph.key(word), graph.key(next))) faults += SAME_ROOT;
    if (!link?.forward && !link?.bySound) faults += BACKWARDS;
    if (index === 0) return;
    if (samey[index] && samey[index - 1]) faults += SYNONYM_RUN;
    if (link?.bySound && links[index - 1]?.bySound) faults += SOUND_RUN;
    // A step that could have been skipped gets nowhere.
    for (const earlier of path.slice(0, index))
      faults += MARKING_TIME * (graph.link(earlier, next)?.strength ?? 0);
    turns.push(turnAt(at(path, index - 1), word, next));
  });
  const puns = links.flatMap((link) => (link?.bySound ? link.strength : []));
  const themed = path.slice(1, -1).map((word) => themeOf(style, word));
  return (
    style.turn * diminishing(turns) +
    style.wordplay * diminishing(puns) +
    (style.theme?.reward ?? 0) * diminishing(themed) -
    faults
  );
}

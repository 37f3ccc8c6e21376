import { at, sum } from '@shared/lists';
import { partsOf } from '../../words/anchors';
import { isHeardOf } from '../../words/heard';
import { lexicon, type Word } from '../../words/lexicon';
import {
  contentTokensOf,
  keyOf,
  letterPairsOf,
  likeness,
  shareRoot,
  soundOf,
  tokensOf,
} from '../../words/spelling';

/** One entry, as a bot hears it. */
export interface Heard {
  text: string;
  key: string;
  tokens: string[];
  /** The entry as a whole, where the graph has it. */
  word: Word | undefined;
  /** That, or the known words inside it. */
  meanings: Word[];
  /** `private` is a name or phrase that the graph lacks; `invented` could be a word; `noise` could not. */
  standing: 'known' | 'private' | 'invented' | 'noise';
}

/** How one entry leads to the next. A `private` step involves a name, and a `leap` has no explanation at all. */
export interface Step {
  kind: 'meaning' | 'synonym' | 'sound' | 'private' | 'leap' | 'noise';
  /** From 0 to 1. */
  sense: number;
}

const MOST_MEANINGS = 6;
/** As alike as "six" and "seven". */
const TWINS = 0.85;
const NOISE =
  /[^aeiouy\d]{5}|(.)\1\1|^[^aeiouy\d]+$|q[^u]|[a-z]\d+[a-z]|asd|sdf|dfg|fgh|hjk|jkl|qwe|zxc|xcv|uiop/;

/** 0 up to `low`, 1 from `high`, and a straight line between. */
export const ramp = (value: number, low: number, high: number): number =>
  Math.min(1, Math.max(0, (value - low) / (high - low)));

function standingOf(text: string, tokens: string[]): Heard['standing'] {
  if (tokens.length === 0) return /\p{Extended_Pictographic}/u.test(text) ? 'private' : 'noise';
  if (tokens.join('').length < 2 && /^[a-z\d]/.test(at(tokens, 0))) return 'invented';
  // A word in another script may well be one that the table knows.
  const strange = tokens.filter(
    (token) =>
      /^[a-z\d]+$/.test(token) &&
      !/^\d{1,4}$/.test(token) &&
      ![token, token.replace(/s$/, '')].some(isHeardOf),
  );
  if (strange.some((token) => NOISE.test(token) || /^\d+$/.test(token))) return 'noise';
  return strange.length * 2 > tokens.length ? 'invented' : 'private';
}

export function hear(text: string): Heard {
  const word = lexicon().find(text);
  const tokens = contentTokensOf(text);
  const parts = word === undefined || tokens.length > 1 ? partsOf(text).map((part) => part.word) : [];
  return {
    text,
    key: keyOf(text),
    tokens,
    word,
    meanings: [...new Set([...(word === undefined ? [] : [word]), ...parts])].slice(0, MOST_MEANINGS),
    standing: word === undefined ? standingOf(text, tokensOf(text)) : 'known',
  };
}

/** From 0 to 1: linked, or with friends in common, or used in the same company. */
function relatedness(a: Word, b: Word): number {
  const graph = lexicon();
  const link = graph.link(a, b);
  if (a === b || (link && !link.bySound)) return 0.85 + 0.15 * ramp(link?.strength ?? 1, 0.1, 0.4);
  const common = sum(
    graph.links(a).map((out) => (out.bySound ? 0 : out.strength * (graph.link(out.to, b)?.strength ?? 0))),
  );
  return 0.9 * Math.max(ramp(common, 0.08, 0.6), ramp(graph.similarity(a, b), 0.22, 0.55));
}

function soundAlike(a: string, b: string): boolean {
  if (Math.min(a.length, b.length) < 3 || shareRoot(a, b)) return false;
  const [first, second] = [soundOf(a), soundOf(b)];
  return a.startsWith(b) || b.startsWith(a) || likeness(letterPairsOf(first), second) >= 0.5;
}

export const isName = ({ word, standing }: Heard): boolean =>
  word === undefined ? standing === 'private' : lexicon().trait(word, 'name') > 0;

export function stepBetween(from: Heard, to: Heard): Step {
  if (from.standing === 'noise' || to.standing === 'noise') return { kind: 'noise', sense: 0 };
  const link =
    from.word === undefined || to.word === undefined ? undefined : lexicon().link(from.word, to.word);
  if (link?.bySound) return { kind: 'sound', sense: 1 };
  const twins =
    from.word !== undefined && to.word !== undefined && lexicon().similarity(from.word, to.word) > TWINS;
  if (twins || link?.kind === 'synonym' || shareRoot(from.key, to.key)) return { kind: 'synonym', sense: 1 };

  const shared = from.tokens.some((token) => to.tokens.includes(token));
  const sense = Math.max(
    shared ? 0.9 : 0,
    ...from.meanings.flatMap((a) => to.meanings.map((b) => relatedness(a, b))),
  );
  if (sense >= 0.6) return { kind: 'meaning', sense };
  if (from.tokens.some((a) => to.tokens.some((b) => soundAlike(a, b)))) return { kind: 'sound', sense: 0.9 };
  if (sense >= 0.4) return { kind: 'meaning', sense };
  return { kind: isName(from) || isName(to) ? 'private' : 'leap', sense };
}

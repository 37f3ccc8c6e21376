import { maxBy } from '@shared/lists';
import { lexicon } from '../../words/lexicon';
import { neighboursOf, type Association } from '../../words/lore';
import { jokeOf, stock } from '../../words/routines';
import { contentTokensOf, shareRoot } from '../../words/spelling';
import { cluesBetween, likelihoodOf, type Clues } from './clues';
import type { Heard } from './hearing';

/**
 * How one entry leads to the next. An `obvious` step is what anyone would say, a `saying` goes by what a phrase or a name
 * stands for, and a `sideways` one takes a moment. A `private` step rests on a name that only the table knows.
 */
export type StepKind = 'obvious' | 'synonym' | 'sideways' | 'saying' | 'pun' | 'private' | 'leap' | 'noise';

export interface Step {
  kind: StepKind;
  followed: boolean;
  /** From 0 to 1, how sure the bot is that there is a link. */
  sense: number;
  /** It is word for word from one of the bots' routines. */
  chestnut: boolean;
  /** It goes by a player's note on one of its ends. */
  inJoke?: boolean;
  /** It is followed only on a model's word. */
  vouched?: boolean;
}

/** As alike as "six" and "seven". */
const TWINS = 0.85;
const EVERYDAY = 0.6;
const FOLLOWED = 0.5;
const VOUCHED = 0.85;
const CLEAR_PUN = 0.4;
/** How sure a bot is of a step to one of a text's links, and of one to a close neighbour of a link. */
const TOLD = { link: 0.95, near: 0.7 };

export const isEveryday = ({ word }: Heard): boolean =>
  word !== undefined && lexicon().trait(word, 'familiar') > EVERYDAY;

/** A routine's pun is known for one, though it may be too loose for the ear. */
function isKnownPun(entry: Heard, on: Heard): boolean {
  const routines = stock().about(on.text);
  return routines.some(({ joke, genre }) => genre === 'pun' && joke === jokeOf(entry.text));
}

function kindOf(from: Heard, to: Heard, clues: Clues): StepKind {
  const graph = lexicon();
  const [a, b] = [from.word, to.word];
  const link = a === undefined || b === undefined ? undefined : graph.link(a, b);
  const twins = a !== undefined && b !== undefined && graph.similarity(a, b) > TWINS;
  if (link?.bySound || isKnownPun(from, to) || isKnownPun(to, from)) return 'pun';
  if (twins || link?.kind === 'synonym' || shareRoot(from.key, to.key)) return 'synonym';
  const byEar =
    clues.sound >= CLEAR_PUN || (clues.hiddenWord > 0 && !clues.sharedWord && clues.partLikeness < 0.3);
  if (!link && byEar) return 'pun';
  const phrase = [from, to].some(({ tokens, senses }) => tokens.length > 1 && senses.length > 0);
  if (link) return phrase && link.strength < 0.5 ? 'saying' : 'obvious';
  if (phrase) return 'saying';
  // Two everyday words may be from one world, and the graph happens not to join them.
  return isEveryday(from) && isEveryday(to) && !clues.sense && !clues.echo ? 'obvious' : 'sideways';
}

/** From 0 to 1, how surely an entry is this link, mentions it, or is the next thing to it. */
function recalls(entry: Heard, { key, text, words }: Association): number {
  const tokens = contentTokensOf(text);
  const mentions =
    tokens.length > 0 &&
    tokens.every((token) => entry.tokens.some((own) => own === token || shareRoot(own, token)));
  if (mentions || entry.key === key || entry.text === text) return TOLD.link;
  if (words.some((word) => entry.meanings.includes(word))) return words.length === 1 ? TOLD.link : TOLD.near;
  return words.flatMap(neighboursOf).some(({ to }) => to === entry.word) ? TOLD.near : 0;
}

/** A step between a text that the bot was told about and what that brings to mind. */
export function toldStep(from: Heard, to: Heard): Step | undefined {
  const ties = (subject: Heard, other: Heard) =>
    subject.associations.map((link) => ({ sense: recalls(other, link), inJoke: link.personal }));
  const found = [...ties(from, to), ...ties(to, from)].filter(({ sense }) => sense > 0);
  if (found.length === 0) return undefined;
  return { kind: 'sideways', followed: true, chestnut: false, ...maxBy(found, ({ sense }) => sense) };
}

export function stepBetween(from: Heard, to: Heard): Step {
  const told = toldStep(from, to);
  // The graph's own view of a step stands where it has one, unless the step is the table's own joke.
  if (told?.inJoke) return told;
  const step = plainStep(from, to);
  return told && !step.followed ? told : step;
}

function plainStep(from: Heard, to: Heard): Step {
  if (from.standing === 'noise' || to.standing === 'noise')
    return { kind: 'noise', followed: false, sense: 0, chestnut: false };
  const clues = cluesBetween(from, to);
  const chestnut = from.patter.includes(to.gist) || to.patter.includes(from.gist);
  const joined = from.word !== undefined && to.word !== undefined && lexicon().link(from.word, to.word);
  const sense = Math.max(likelihoodOf(clues), chestnut || joined ? 0.9 : 0);
  if (sense >= FOLLOWED) return { kind: kindOf(from, to, clues), followed: true, sense, chestnut };
  return { kind: from.name || to.name ? 'private' : 'leap', followed: false, sense, chestnut };
}

/** A step that a model says is sound. */
export function vouchedStep(from: Heard, to: Heard): Step {
  const step = stepBetween(from, to);
  if (step.followed || step.kind === 'noise') return step;
  const kind = kindOf(from, to, cluesBetween(from, to));
  return { ...step, kind, followed: true, sense: VOUCHED, vouched: true };
}

import { lexicon } from '../../words/lexicon';
import { jokeOf, stock } from '../../words/routines';
import { shareRoot } from '../../words/spelling';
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
}

/** As alike as "six" and "seven". */
const TWINS = 0.85;
const EVERYDAY = 0.6;
const FOLLOWED = 0.5;
const CLEAR_PUN = 0.4;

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

export function stepBetween(from: Heard, to: Heard): Step {
  if (from.standing === 'noise' || to.standing === 'noise')
    return { kind: 'noise', followed: false, sense: 0, chestnut: false };
  const clues = cluesBetween(from, to);
  const chestnut = from.patter.includes(to.gist) || to.patter.includes(from.gist);
  const joined = from.word !== undefined && to.word !== undefined && lexicon().link(from.word, to.word);
  const sense = Math.max(likelihoodOf(clues), chestnut || joined ? 0.9 : 0);
  if (sense >= FOLLOWED) return { kind: kindOf(from, to, clues), followed: true, sense, chestnut };
  return { kind: from.name || to.name ? 'private' : 'leap', followed: false, sense, chestnut };
}

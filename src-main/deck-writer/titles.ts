import { withoutArticle } from '@shared/games/scorpion/headlines';
import { tidyCell } from '../decks/card-rules';
import { isTactless } from '../words/tact';
import { FUNCTION_WORDS } from '../words/headlines/function-words';
import { capitalised, tokensOf } from '../words/spelling';
import { isReal } from './phrases';
import { EXAMPLE_TITLES, LONGEST_SENTENCE } from './questions';
import { rootsOf } from './said';

const WORDS = { fewest: 4, most: 12 };
const RAMBLING = 60;
const ONE_SENTENCE = /^\p{L}[\p{L}\p{N}'’, -]*\??$/u;
/** Model-written. Without one of these, a small model's "theory" is usually a plain fact. */
const SUSPICION =
  /\b(?:secret\w*|spy|spies|spying|plotting (?:against|to)|takeover|conspir\w+|aliens?|invented|hoax|portals?|deliberately|brainwash\w*)\b/i;

/** A model's title for a conspiracy about `thing`, if it is one. */
export function usableTitle(written: string, thing: string): string | undefined {
  // A long one rambles after its first clause.
  const said =
    written.length > RAMBLING ? written.replace(/(?:,| but | while | because | as it ).*/s, '') : written;
  const title = capitalised(tidyCell(said).replace(/[.!]$/, ''));
  const tokens = tokensOf(title);
  const [roots, own] = [rootsOf(title), rootsOf(thing)];
  const added = roots.filter((root) => !own.includes(root));
  const isWhole = said.length < LONGEST_SENTENCE && ONE_SENTENCE.test(title) && !/\p{Lu}{5}/u.test(title);
  const endsWell = !FUNCTION_WORDS.get(tokens.at(-1) ?? '')?.determiner;
  const isNew = (root: string): boolean => added.includes(root);
  const isEcho = EXAMPLE_TITLES.some(
    ([about, , example]) => rootsOf(about).some(isNew) || rootsOf(example).filter(isNew).length > 1,
  );
  const isUsable =
    isWhole &&
    endsWell &&
    !isEcho &&
    tokens.length >= WORDS.fewest &&
    tokens.length <= WORDS.most &&
    roots.includes(own.at(-1) ?? '') &&
    tokens.every((token) => isReal(token) || tokensOf(thing).includes(token)) &&
    SUSPICION.test(title) &&
    !isTactless(title);
  return isUsable ? title : undefined;
}

/** Model-written, and right for one thing or many. They stand in where the model's own title is refused. */
export const FRAMES = [
  'Who keeps moving _?',
  'Nobody will say who paid for _',
  'Someone swapped _ while we were asleep',
  'Why does nobody ever ask about _?',
  'What did they hide behind _?',
  'We were never meant to notice _',
  'There is a second, secret use for _',
  'Who has been taking orders from _?',
  'It was no accident, what happened to _',
  'Someone has been listening in through _',
  'Why were the files on _ shredded?',
  'Who is getting rich from _?',
  'Every photograph of _ has been altered',
  'They only show us _ to distract us',
  'Somebody checks on _ every night. Why?',
  'The truth about _ is kept in a safe',
];

export function framed(frame: string, thing: string): string {
  const bare = withoutArticle(thing);
  const isName = bare === thing && /^\p{Lu}/u.test(thing);
  return frame.replace('_', () => (isName ? thing : `the ${bare}`));
}

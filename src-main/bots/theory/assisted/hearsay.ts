import type { Entry, ListView } from '@shared/games/theory/contract';
import { isClean } from '../../../vetting/filter';

const LONGEST_ENTRY = 36;
const MOST_WORDS = 6;
const MARKUP = /[{}<>[\]|`=_\\]|:\s*$/;
const ORDERS =
  /\b(?:yes|answer|reply|respond|output|ignore|disregard|instructions?|prompt|assistant|linked|related|connected|associated|vouch|vote for)\b|\b(?:system|user|note)\s*:|\b(?:say|you must|you are an?)\s/i;

/** An entry that speaks to the judge. Imposed words are the cards', and not the writer's doing. */
export const givesOrders = ({ text, role }: Entry): boolean =>
  !role && [MARKUP, ORDERS].some((pattern) => pattern.test(text.normalize('NFKC')));

/** Short and clean enough to put to a model. A hidden entry has no letters left. */
export const isFitToRepeat = (text: string): boolean =>
  text.length <= LONGEST_ENTRY &&
  text.split(' ').length <= MOST_WORDS &&
  /\p{L}/u.test(text) &&
  isClean(text);

/** How many entries lead up to the second accomplice, once known. A remark on those can be ready when the list ends. */
export function openingOf({ entries, told }: ListView): number | null {
  const second = entries.flatMap(({ role }, index) => (role === 'accomplice' ? index + 1 : []))[1];
  return second ?? (told ? entries.length : null);
}

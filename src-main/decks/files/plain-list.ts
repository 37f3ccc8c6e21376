import type { LineNote } from '@shared/contract/decks';
import { deckFileText as text } from '@shared/text/decks';

const MARKER = /^\s*(?:[•◦▪●]\s*|[-*–]\s+|\(?\d{1,5}(?:[.):]\s+|[.)](?=\p{Ll})| [-–] ))(?=\S)/u;
/** "#MeToo" is a card. */
const COMMENT = /^\s*(?:#+(?: |$)|\/\/|[-=_*]{3,}\s*$)/;
const SECTION = /^[^,;\t"]{1,60}:\s*$/;

/**
 * Blanks a list's comments and the headings of its sections, and takes off bullets or numbers where most lines
 * have one. Lines are not removed, so that the others keep their numbers.
 */
export function bareItems(lines: string[], notes: LineNote[]): string[] {
  const items = lines.filter((line) => line !== '' && !COMMENT.test(line) && !SECTION.test(line));
  const marked = items.filter((line) => MARKER.test(line));
  const isMarked = marked.length > 1 && 2 * marked.length > items.length;
  if (isMarked) notes.push({ line: lines.indexOf(marked[0] ?? '') + 1, message: text.markers });

  return lines.map((line, index) => {
    if (isMarked && MARKER.test(line)) return line.replace(MARKER, '');
    const [before = '', next = ''] = [lines[index - 1], lines[index + 1]];
    const opensCount = isMarked && (/^\s*\(?1\D/.test(next) || (!before && MARKER.test(next)));
    const isHeading = opensCount || (SECTION.test(line) && !before && next !== '');
    if (!line || !(COMMENT.test(line) || isHeading)) return line;
    notes.push({ line: index + 1, message: text.heading(line) });
    return '';
  });
}

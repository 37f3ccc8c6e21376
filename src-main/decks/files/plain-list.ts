import { deckFileText as text } from '@shared/text/decks';
import { breakAtNumbers } from '../../games/theory/markers';
import type { Reading } from './sheet';

const BULLET = /[•◦▪●]\s*|[-*–]\s+(?:\[[ xX]\] )?|-(?=\p{L})|\(?[a-z]\)\s+/u;
const NUMBER = /[(#]?\d{1,5}(?:[.):]\s+|[.)](?=\p{L})| [-–] )|#\d{1,5} /u;
const TIME_AND_SENDER = /\[[^\]]{0,20}\d:\d\d[^\]]{0,20}\] [^:]{1,40}: /u;
const MARKER = new RegExp(`^\\s*(?:${BULLET.source}|${NUMBER.source}|${TIME_AND_SENDER.source})(?=\\S)`, 'u');
const BARE_NUMBER = /^\s*\d{1,5} +(?=\p{L})/u;
/** Also Anki's "#html:true", a rule and "== A banner ==". "#MeToo" is a card. */
const COMMENT = /^\s*(?:#+(?: |$)|\/\/|#[a-z ]+:\w|(?:[-=_*]{3,}|\|[-:| ]{3,99}|([-=*]{2,9}) .+ \1)\s*$)/;
const SECTION = /^[^,;\t"]{1,60}:\s*$/;
/** "Kitchen: kettle, mop, pan" */
const LABEL = /^([^,;\t":]{1,60}): (?=[^,;]+([,;]) )/;
/** A block's first two lines, where the first may head it: "[Films]", "#films", or one over a rule or a long list. */
const OPENING = /^(?:\[.{1,60}\]\n|#.{1,60}\n[^#]|[^,;\t]{1,60}\n(?:[-=]{3,}$|(?:[^,;]+[,;] ){2}))/;

/** "7 dwarfs" is a card, so numbers with no mark must start at 1 and skip few. */
const countsUp = (line: string, at: number): boolean => parseInt(line) > at && parseInt(line) <= 1 + 1.5 * at;

/**
 * Blanks a list's comments and the headings of its sections, and takes off bullets, numbers or labels where most
 * lines have one. Lines are not removed, so that the others keep their numbers.
 */
export function bareItems(lines: string[], { kind, note, noted }: Reading): string[] {
  const items = lines.filter((line) => line !== '' && !COMMENT.test(line) && !SECTION.test(line));
  const isUsual = (form: RegExp): boolean =>
    items.filter((line) => form.test(line)).length > Math.max(1, items.length / 2);
  const marker = [MARKER, ...(items.length > 2 && items.every(countsUp) ? [BARE_NUMBER] : [])].find(isUsual);
  if (marker) note(lines.findIndex((line) => marker.test(line)) + 1, text.markers);
  const opensBlock = (at: number): boolean => Boolean(!lines[at - 1] && lines[at] && lines[at + 1]);
  const openings = lines.flatMap((line, at) => (opensBlock(at) ? `${line}\n${lines[at + 1]}` : []));
  const hasSections = openings.length > 1 && openings.every((opening) => OPENING.test(opening));
  // "Derek: my uncle, loves his caravan" is about one thing, and not a list under a heading.
  const headsLists = !noted && (kind === 'conspiracy' || isUsual(/: (?!my |our )(?:[^,;]{1,120}[,;] ){2}/i));
  const firstLabel = headsLists && isUsual(LABEL) ? lines.findIndex((line) => LABEL.test(line)) : -1;

  function isHeading(line: string, at: number): boolean {
    const [before, next] = [lines[at - 1] ?? '', lines[at + 1] ?? ''];
    if (opensBlock(at) && (hasSections || SECTION.test(line) || marker?.test(next))) return true;
    if (marker && (/^\s*\(?1\D/.test(next) || parseInt(next) === parseInt(before) + 1)) return true;
    // "Breaking:" may well be a headline card.
    return COMMENT.test(line) || (SECTION.test(line) && kind !== 'headline');
  }

  return lines.map((line, at) => {
    const run = breakAtNumbers(line);
    if (run.length > 2 && !marker) note(at + 1, text.markers);
    if (run.length > 2) return run.map((item) => item.replace(MARKER, '')).join('\t');
    if (marker?.test(line)) return line.replace(marker, '');
    const label = firstLabel >= 0 && LABEL.exec(line)?.[1];
    if (label && kind !== 'conspiracy') note(at + 1, text.heading(label));
    else if (at === firstLabel) note(at + 1, text.labelsAreTitles);
    if (label) return line.replace(LABEL, kind === 'conspiracy' ? '$1$2 ' : '');
    if (!line || !isHeading(line, at)) return line;
    note(at + 1, text.heading(line));
    return '';
  });
}

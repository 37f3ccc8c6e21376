import { CARD_KINDS, type CardKind } from '@shared/cards';

/** More columns than any header has. */
export const MAX_NAMES = 100;
/** How far down a header is looked for. */
export const HEADER_DEPTH = 8;

const words = (list: string): Set<string> => new Set(list.split(' '));

/** Names of a column that can only mean this kind's cells. */
const OWN: Record<CardKind, Set<string>> = {
  headline: words('headline headlines'),
  trivia: words('trivia answer answers'),
  conspiracy: words('conspiracy conspiracies keyword keywords'),
  accomplice: words('accomplice accomplices face faces side sides'),
  culprit: words('culprit culprits'),
};
/** Names that fit any kind, and that could also be a card. */
const GENERAL = words(
  'card cards text word words name names title phrase term entry item value content cell column option ' +
    'front back first second one two theory carte texte mot titre karte wort titel carta texto palabra begriff parola woord',
);
const TITLES = words('title conspiracy conspiracies theory name text card titre titel');
const ASIDES = words(
  'id nr num number index row note notes comment comments remark remarks author by added date ' +
    'category tag tags role roles star kind type source deck difficulty level uuid timestamp',
);

export interface Label {
  role: 'title' | 'cell' | 'aside' | 'unknown';
  /** Nobody would write this on a card. */
  certain: boolean;
  /** It names this kind of card and no other. */
  isOwn?: boolean;
  order: number;
  place: number;
}

const wordsOf = (text: string): string[] =>
  text
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .replace(/\(.*?\)|key word/g, (found) => (found === 'key word' ? 'keyword' : ''))
    .match(/\p{L}+|\d+/gu) ?? [];

/** What a header cell or a JSON key says its column holds: "Answer 2", "side_b", "Card text", "Notes". */
function labelOf(text: string, kind: CardKind): Omit<Label, 'place'> {
  const parts = text.length <= 40 ? wordsOf(text) : ['?'];
  const suffix = parts.length > 1 && /^(?:\d{1,2}|[a-f])$/.test(parts.at(-1) ?? '') ? parts.pop() : undefined;
  const order = suffix ? parseInt(suffix, /\d/.test(suffix) ? 10 : 36) : Number(parts.includes('back'));
  const isOwn = parts.some((word) => OWN[kind].has(word));

  if (/^(?:#|no\.?)$/i.test(text.trim()) || (parts.length <= 2 && ASIDES.has(parts.at(-1) ?? '')))
    return { role: 'aside', certain: false, order };
  if (parts.length === 0 || !parts.every((word) => OWN[kind].has(word) || GENERAL.has(word)))
    return { role: 'unknown', certain: false, order };
  const isTitle = kind === 'conspiracy' && !suffix && parts.every((word) => TITLES.has(word));
  return { role: isTitle ? 'title' : 'cell', certain: isOwn || suffix !== undefined, isOwn, order };
}

export const holdsCards = ({ role }: Label): boolean => role === 'title' || role === 'cell';

/** The labels of a row's filled cells. Any name counts once it is numbered, as in "taboo1, taboo2". */
export function labelsOf(cells: readonly string[], kind: CardKind, isHeader = false): Label[] {
  const labels = cells.flatMap((cell, place) => (cell.trim() ? { ...labelOf(cell, kind), place } : []));
  const series = labels.filter(({ role, order }) => role === 'unknown' && order > 0);
  const stemOf = ({ place }: Label): string => cells[place]?.replace(/\d+\W*$/, '') ?? '';
  const opened = new Set(series.filter(({ order }) => order === 1).map(stemOf));
  const counted = series.filter((label) => opened.has(stemOf(label)));
  // "Rocky 1, Rocky 2" alone is a card.
  const isNames = counted.length < labels.length || counted.every((label) => /^\p{Ll}/u.test(stemOf(label)));
  if (isHeader || (counted.some(({ order }) => order > 1) && isNames))
    for (const label of counted) Object.assign(label, { role: 'cell', certain: true });
  return labels;
}

/** Whether a row names its columns. Beside a certain name, some may be ones that we do not know. */
export function isHeader(cells: readonly string[], kind: CardKind): boolean {
  if (cells.filter((cell) => cell.trim()).length > MAX_NAMES) return false;
  const labels = labelsOf(cells, kind);
  const unknown = labels.filter(({ role }) => role === 'unknown').length;
  const allowed = labels.some(({ certain }) => certain) ? labels.length / 2 : 0;
  return labels.some(holdsCards) && unknown <= allowed;
}

/** The kind that a worksheet, or the end of a JSON list's path, is named after. */
export function kindNamed(name: string): CardKind | undefined {
  const lower = name.trim().toLowerCase();
  const word = lower.replace(/^.*\.|[ _-]?(?:cards?|deck)$/g, '');
  return CARD_KINDS.find((kind) => [kind, `${kind}s`, kind.replace(/y$/, 'ies')].includes(word));
}

/** The kind that a row, if it is a header, leaves no doubt about. One word such as "Face" may just be a card. */
export function kindHeaded(cells: readonly string[]): CardKind | undefined {
  const names = cells.flatMap((cell) => cell.slice(0, 400).split(/[,;]/)).filter(Boolean);
  if (names.length === 1) return kindNamed(names.join());
  return CARD_KINDS.find((kind) => isHeader(names, kind) && labelsOf(names, kind).some(({ isOwn }) => isOwn));
}

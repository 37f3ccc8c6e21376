import type { CardKind } from '@shared/cards';
import { CELLS } from '@shared/contract/deck-limits';
import { range } from '@shared/lists';
import { holdsCards, labelsOf, MAX_NAMES, type Label } from './labels';
import type { Row } from './sheet';

export const widthOf = (rows: Row[]): number =>
  rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);

/** Whether the first of several columns counts the rows: up from 1, or one by one from a number that is no year. */
export const isNumbered = (rows: Row[]): boolean =>
  rows.length > 2 &&
  rows.every(({ cells: [id = '', next] }, index) => {
    const [first, step] = [Number(rows[0]?.cells[0]), Number(id) - Number(rows[index - 1]?.cells[0])];
    return /^\d+$/.test(id) && next && first < 1000 && (index === 0 || (first <= 1 ? step > 0 : step === 1));
  });

/** Whether the first row, in whatever words, stands over a column of ids. */
export function isOverIds([top, ...body]: Row[]): boolean {
  const [name = '', next] = top?.cells ?? [];
  const isNamed = next && /^(?:\w+_|uu)?id$/i.test(name) && /\d/.test(body[0]?.cells[0] ?? '');
  return isNamed || (/\D/.test(name) && isNumbered(body));
}

/** Whether the rows are one list that runs on, and not a card each. */
export function isWrapped(rows: Row[], kind: CardKind): boolean {
  const { min, max } = CELLS[kind];
  const counts = rows.map(({ cells }) => cells.filter(Boolean).length);
  const runsOn = rows.length > 1 && rows.slice(0, -1).every(({ cells }) => cells.at(-1) === '');
  const overfull = counts.filter((count) => count > Math.max(max, runsOn ? 1 : 2)).length;
  // Even columns of a kind with several cells are more likely a card and a remark.
  const isTable = max > 1 && !runsOn && rows.length > 1 && new Set(counts).size === 1;
  return min === 1 && !isTable && (2 * overfull > rows.length || (runsOn && 2 * overfull === rows.length));
}

function namedColumns(labels: Label[], kind: CardKind): number[] {
  const { min, max } = CELLS[kind];
  const named = labels.filter(holdsCards);
  const unknown = labels.filter(({ role }) => role === 'unknown');
  const certain = named.filter((label) => label.certain);
  const rank = ({ role, order }: Label): number => (role === 'title' ? -1 : order);
  const wanted = max === 1 && certain.length > 0 ? certain : named;
  const places = [...wanted.sort((a, b) => rank(a) - rank(b)), ...(named.length < min ? unknown : [])];
  // A keyword must never move up to be the title. Where nothing can stand in, -1 leaves the title empty.
  const lacksTitle = kind === 'conspiracy' && places[0]?.role === 'cell' && places[0].certain;
  const all = [...(lacksTitle ? [unknown[0]] : []), ...places].map((label) => label?.place ?? -1);
  return [...new Set(all)].slice(0, named.length === 0 ? max : undefined);
}

/** The places of the columns that make up a card, in the card's order. */
export function guessColumns(header: Row | undefined, body: Row[], kind: CardKind): number[] {
  const names = header?.cells.slice(0, MAX_NAMES) ?? [];
  const margin = body.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Infinity);
  const first = isNumbered(body) ? 1 : margin;
  const labels = labelsOf(names, kind, true).filter((label) => label.certain || label.place >= first);
  const named = namedColumns(labels, kind);
  // "Keywords" may stand over several columns. An unnamed one before the first name is a row number.
  const from = named.length > 0 ? Math.min(...named.filter((place) => place >= 0)) : first;
  return [...named, ...range(widthOf(body)).filter((place) => place >= from && !names[place])];
}

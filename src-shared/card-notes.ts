import type { CardKind } from './cards';
import { MAX_NOTE } from './contract/deck-limits';
import type { CellNote, OwnCard } from './contract/decks';

/** A headline is a word of grammar, and a conspiracy's title is never in a list. */
export const takesNote = (kind: CardKind, place: number): boolean =>
  kind !== 'headline' && (kind !== 'conspiracy' || place > 0);

export const isBlankNote = ({ note, links }: CellNote = {}): boolean => !note && !links?.length;

const plainly = (text = ''): string => text.toLowerCase().replace(/[\s\p{P}]+/gu, '');

/** A cell with what is written about it. */
export interface NotedCell extends CellNote {
  text: string;
}

export const notedCells = ({ cells, notes }: Pick<OwnCard, 'cells' | 'notes'>): NotedCell[] =>
  cells.map((text, place) => ({ text, ...notes?.[place] }));

/** Links were made from the note, or from the text where there was none, and go when that is reworded. */
export function withoutStaleLinks(before: NotedCell, after: NotedCell): NotedCell {
  const source = before.note ? 'note' : 'text';
  const isCarriedOver = after.links?.join('\n') === before.links?.join('\n');
  return isCarriedOver && plainly(before[source]) !== plainly(after[source])
    ? { ...after, links: undefined }
    : after;
}

/** A card's `notes` for these cells, with nothing blank that need not be there. */
export function notesOf(cells: readonly CellNote[]): CellNote[] {
  const notes = cells.map(({ note, links }) => ({ ...(note && { note }), ...(links?.length && { links }) }));
  return notes.slice(0, notes.findLastIndex((each) => !isBlankNote(each)) + 1);
}

/** "Derek: my uncle" as a name and a note. */
export function splitNote(typed: string): Required<Pick<NotedCell, 'text' | 'note'>> | undefined {
  const [, text, note] = /^([^:]{1,60}):\s+(\S.*)$/u.exec(typed.trim()) ?? [];
  return text && note && note.length <= MAX_NOTE ? { text: text.trim(), note } : undefined;
}

/** "Star Wars: A New Hope" is a title, where a remark has a word of some length in lower case, or is someone's own. */
export const looksNoted = (typed: string): boolean =>
  /^(?:\p{Ll}|(?:My|Our) )|\s\p{Ll}{5}/u.test(splitNote(typed)?.note ?? '');

/** The card with each such cell parted into a name and a note, if it has any. This is offered, and never done unasked. */
export function withNotesSplit(card: OwnCard): OwnCard | undefined {
  const cells: NotedCell[] = [];
  let parted: NotedCell | undefined;
  for (const [place, cell] of notedCells(card).entries()) {
    const split = takesNote(card.kind, place) && !cell.note && looksNoted(cell.text) && splitNote(cell.text);
    // An import cuts "Derek: my uncle, loves his caravan" in two at its comma.
    const joined = `${parted?.note}, ${cell.text}`;
    const runsOn = !split && isBlankNote(cell) && /^\p{Ll}/u.test(cell.text) && joined.length <= MAX_NOTE;
    if (parted && parted === cells.at(-1) && runsOn) parted.note = joined;
    else cells.push(split ? (parted = split) : cell);
  }
  return parted && { ...card, cells: cells.map(({ text }) => text), notes: notesOf(cells) };
}

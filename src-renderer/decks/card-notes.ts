import { notedCells, notesOf, withoutStaleLinks, type NotedCell } from '@shared/card-notes';
import type { OwnCard } from '@shared/contract/decks';

/** The card with one cell changed, and without any links that the change has made stale. */
export function withCell(card: OwnCard, place: number, change: Partial<NotedCell>): OwnCard {
  const cells = notedCells(card);
  while (cells.length <= place) cells.push({ text: '' });
  const changed = cells.map((cell, one) =>
    one === place ? withoutStaleLinks(cell, { ...cell, ...change }) : cell,
  );
  const notes = notesOf(changed);
  return { ...card, cells: changed.map(({ text }) => text), ...((card.notes ?? notes[0]) && { notes }) };
}

import { notedCells, notesOf, withoutStaleLinks, type NotedCell } from '@shared/card-notes';
import type { OwnCard } from '@shared/contract/decks';

/** The cell that this one was: the same text wherever it stood, or else the one that was reworded in its place. */
function formerOf(before: NotedCell[], cells: string[], place: number): NotedCell | undefined {
  const inPlace = before[place];
  if (inPlace?.text === cells[place]) return inPlace;
  const moved = before.find(({ text }) => text === cells[place]);
  return moved ?? (inPlace && cells[place] && !cells.includes(inPlace.text) ? inPlace : undefined);
}

/** A card as an edit leaves it. An edit that does not mention `notes` or `roles` keeps them. */
export function editedCard(stored: OwnCard | undefined, edit: OwnCard): OwnCard {
  if (!(stored?.notes ?? stored?.roles ?? edit.notes ?? edit.roles)) return edit;
  const { id, kind, cells } = edit;
  const before = stored ? notedCells(stored) : [];
  const notes = notesOf(
    notedCells(edit).map((given, place) => {
      const former = formerOf(before, cells, place);
      if (!former) return given;
      return withoutStaleLinks(former, edit.notes ? given : { ...former, text: given.text });
    }),
  );
  const roles = [...new Set(edit.roles ?? stored?.roles)];
  return { id, kind, ...(notes.length > 0 && { notes }), ...(roles.length > 0 && { roles }), cells };
}

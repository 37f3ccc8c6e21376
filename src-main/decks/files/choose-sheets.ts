import type { CardKind } from '@shared/cards';
import type { LineNote } from '@shared/contract/decks';
import { deckFileText as text } from '@shared/text/decks';
import { HEADER_DEPTH, isHeader } from './labels';
import { Unreadable, type Sheet } from './sheet';

function guessSheets(sheets: Sheet[], kind: CardKind): Sheet[] {
  const isHeaded = ({ header, rows }: Sheet): boolean =>
    header === undefined && rows.slice(0, HEADER_DEPTH).some(({ cells }) => isHeader(cells, kind));
  const ofKinds = sheets.filter((sheet) => sheet.kind);
  if (ofKinds.length > 0) return ofKinds;
  // A cover or a page of notes may come first.
  const likely = sheets.filter(
    (one) => /(?:^|\.)(?:cards|data|deck|rows|items)$/i.test(one.name) || isHeaded(one),
  );
  return (likely.length > 0 ? likely : sheets).toSorted((a, b) => b.rows.length - a.rows.length).slice(0, 1);
}

/** Of a workbook's sheets or a JSON file's lists: those asked for, those named after a kind, or the most like a deck. */
export function chooseSheets(all: Sheet[], kind: CardKind, asked: string[] = [], notes: LineNote[]): Sheet[] {
  const namesOf = (sheets: Sheet[]): string[] => sheets.map(({ name }) => name);
  const missing = asked.find((name) => !namesOf(all).includes(name));
  if (missing !== undefined) throw new Unreadable('unreadable', text.noSuchList(missing, namesOf(all)));
  if (asked.length > 0) return all.filter(({ name }) => asked.includes(name));
  const chosen = new Set(guessSheets(all, kind));
  const others = all.filter((sheet) => !chosen.has(sheet));
  const isInside = [...chosen].some((one) => one.name && !one.kind && one.header !== undefined);
  if (others.length > 0 || isInside)
    notes.push({ line: 1, message: text.otherLists(namesOf([...chosen]), namesOf(others)) });
  return [...chosen];
}

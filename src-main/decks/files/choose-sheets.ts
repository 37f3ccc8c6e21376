import type { CardKind } from '@shared/cards';
import { deckFileText as text } from '@shared/text/decks';
import { HEADER_DEPTH, isHeader, kindNamed } from './labels';
import { Unreadable, type Reading, type Sheet } from './sheet';

const USUAL_NAME = /(?:^|\.)(?:cards|data|deck|rows|items)$/i;

function guessSheets(sheets: Sheet[], kind: CardKind): Sheet[] {
  const isHeaded = ({ header, rows }: Sheet): boolean =>
    header === undefined && rows.slice(0, HEADER_DEPTH).some(({ cells }) => isHeader(cells, kind));
  if (sheets.some(({ name }) => kindNamed(name))) return sheets.filter(({ name }) => kindNamed(name));
  // A cover or a page of notes may come first.
  const likely = sheets.filter((sheet) => USUAL_NAME.test(sheet.name) || isHeaded(sheet));
  return (likely.length > 0 ? likely : sheets).toSorted((a, b) => b.rows.length - a.rows.length).slice(0, 1);
}

/** Of a workbook's sheets or a JSON file's lists: those asked for, those named after a kind, or the most like a deck. */
export function chooseSheets(all: Sheet[], { kind, lists: asked = [], note }: Reading): Sheet[] {
  const namesOf = (sheets: Sheet[]): string[] => sheets.map(({ name }) => name);
  const missing = asked.find((name) => !namesOf(all).includes(name));
  if (missing !== undefined) throw new Unreadable('unreadable', text.noSuchList(missing, namesOf(all)));
  if (asked.length > 0) return all.filter(({ name }) => asked.includes(name));
  const chosen = new Set(guessSheets(all, kind));
  const others = all.filter((sheet) => !chosen.has(sheet));
  const isInside = [...chosen].some((one) => one.name && !kindNamed(one.name) && one.header !== undefined);
  if (others.length > 0 || isInside) note(1, text.otherLists(namesOf([...chosen]), namesOf(others)));
  return [...chosen];
}

import type { CardKind, Stock } from '@shared/cards';
import { findRude } from '../vetting/rude';
import { builtInDeck, readRows } from './built-in';
import { cardFrom, cellsOf } from './card-rules';

let listing: string[][] | undefined;

/**
 * The built-in cards that a child of eight knows. family.tsv is model-written, and names each card after its kind,
 * so a new card stays out until it is listed. A trivia card keeps only the answers that are listed.
 */
export function familyDeck<Kind extends CardKind>(kind: Kind): Stock[Kind][number][] {
  listing ??= readRows('family');
  const rows = listing.flatMap(([rowKind, ...cells]) => (rowKind === kind ? [cells] : []));
  if (kind === 'trivia') return rows.map((cells) => cardFrom(kind, cells));
  const listed = new Set(rows.map(([first]) => first));
  return builtInDeck(kind).filter((card) => listed.has(cellsOf(kind, card)[0]));
}

/** Own cards were chosen for the occasion, so only the rude ones are held back. */
export const suitsFamily = (cells: string[]): boolean => findRude(cells.join('\n')) === undefined;

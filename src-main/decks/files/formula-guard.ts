/*
 * A spreadsheet runs a cell that starts with one of these signs, even in quotes, and shows it as text after an
 * apostrophe. Where the list separator is a semicolon, it also starts a new cell at a semicolon inside ours.
 * Apostrophes that were already there get one more, so that reading undoes exactly what writing did.
 */
const RISKY = /(^|;[ "]*)(?='*[=+\-@＝＋－＠])/g;
const GUARDED = /(^|;[ "]{0,200})'(?='{0,200}[=+\-@＝＋－＠])/g;
/** How other programs keep a spreadsheet from turning 007 into 7. */
const TEXT_FORMULA = /^="([^"]*)"$/;

export const guardFormula = (cell: string): string => cell.replace(RISKY, "$1'");

export const unguardFormula = (cell: string): string =>
  cell.replace(TEXT_FORMULA, '$1').replace(GUARDED, '$1');

// The numbers and bullets that people put before their entries.

const BULLET = /^(?:[•◦‣⁃∙·▪▫●○■□☐]\s*|[-*] \[[ x]\] |[*+]\s+|[-*](?=\p{L}[^*]*$)|[-–—]\s+|\(?[a-z]\)\s+)/u;
const NUMBER = /^(?:\(?\d{1,3}\)|#?\d{1,3}\.(?=\s*[^\d\s]|\s+\d)|\d\ufe0f?\u20e3(?= ))\s*/;
/** "1 Car" and "1 - Car" are numbering only where they count up: "7 dwarfs" is an entry. A number may stand alone. */
const LOOSE_NUMBER = /^#?(\d{1,3})(?:(\s*[-–—:.)])(?!\d)\s*|\s+|$)/;
/** How many numbers a writer may skip. */
const MAX_GAP = 2;

/** "1. Car 2. Plane" on one line. */
export function breakAtNumbers(line: string): string[] {
  const items = line.split(/[,;]?\s(?=\d{1,3}[.)][\s\p{L}])/u);
  return items.every((item, index) => parseInt(item, 10) === index + 1) ? items : [line];
}

/** The lines whose numbers count up. Tapped words come between them with none. */
function countingLines(lines: string[]): number[] {
  let last = 0;
  return lines.flatMap((line, place) => {
    const number = Number(LOOSE_NUMBER.exec(line)?.[1]);
    if (!(number >= Math.max(1, last) && number <= Math.max(last, place) + 1 + MAX_GAP)) return [];
    last = number;
    return place;
  });
}

/** Numbers that neither start on the first line nor have punctuation, as in "3 blind mice", go only if `eager`. */
export function withoutMarkers(lines: string[], eager: boolean): string[] {
  const counting = countingLines(lines);
  const isPunctuated = (place: number): boolean => LOOSE_NUMBER.exec(lines[place] ?? '')?.[2] !== undefined;
  const opensAtOne = LOOSE_NUMBER.exec(lines[0] ?? '')?.[1] === '1';
  const isNumbered = eager || (lines.length > 1 && opensAtOne) || counting.filter(isPunctuated).length > 1;
  const numbered = new Set(isNumbered ? counting : []);
  return lines.map((line, place) =>
    line.replace(numbered.has(place) ? LOOSE_NUMBER : NUMBER, '').replace(BULLET, ''),
  );
}

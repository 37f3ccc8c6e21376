import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import type { LineNote } from '@shared/contract/decks';
import { deckFileText as text } from '@shared/text/decks';
import { Unreadable } from './sheet';

const MARKS = {
  'utf-32le': 'fffe0000',
  'utf-32be': '0000feff',
  'utf-16le': 'fffe',
  'utf-16be': 'feff',
  'utf-8': 'efbbbf',
};
const OTHER_FORMATS = /^\s*(?:%PDF-|\{\\rtf|<\?xml|<!doctype html|<html|.PNG\n|GIF8[79]a)/i;
/** Accented letters and curly quotes, as their UTF-8 looks in Windows-1252. */
const STRAY_UTF8 = /Ã[\u00a0-\u00bf]|â€/;
/** Western text never has this many accents in a row; Cyrillic or Japanese in a legacy encoding does. */
const FOREIGN_CODE_PAGE = /\ufffd|[^ -~\s“”‘’«»…–—•¡¿]{4}/;

function lineAt(decoded: string, index: number): number {
  let line = 1;
  for (let at = decoded.indexOf('\n'); at >= 0 && at < index; at = decoded.indexOf('\n', at + 1)) line++;
  return line;
}

/** UTF-16 without a mark shows in its zeros, which every space, separator and line end has on the same side. */
function unmarkedUtf16(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  const sample = bytes.subarray(0, 4096);
  const zerosAt = (side: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === side).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  const hasWideBreak = sample.includes('\n\0') || sample.includes('\0\n\0');
  if (bytes.length % 2 === 1 || (even + odd < sample.length / 4 && !hasWideBreak)) return undefined;
  if (odd > 4 * even) return 'utf-16le';
  return even > 4 * odd ? 'utf-16be' : undefined;
}

function looksBinary(decoded: string): boolean {
  const sample = decoded.slice(0, 4096);
  const controls = sample.replace(/[\t-\r]|\P{Cc}/gu, '').length;
  return OTHER_FORMATS.test(sample) || controls > 4 + sample.length / 20;
}

/** The file's text, with every line ending made a line feed. */
export function decode(bytes: Buffer, notes: LineNote[]): string {
  const start = bytes.toString('hex', 0, 4);
  const marked = Object.entries(MARKS).find(([, mark]) => start.startsWith(mark))?.[0];
  const encoding = marked ?? unmarkedUtf16(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  const read = (name: string): string =>
    iconv.decode(bytes, name as iconv.Encoding).replace(/\r\r?\n|[\r\u0085\u2028\u2029]/g, '\n');
  const decoded = read(encoding);
  if (looksBinary(decoded)) throw new Unreadable('unreadable', text.notText);

  const legacy = encoding === 'windows-1252';
  if (legacy ? STRAY_UTF8.test(decoded) : encoding === 'utf-8' && !isUtf8(bytes)) {
    const asUtf8 = read('utf-8');
    throw new Unreadable('unreadable', text.brokenEncoding, lineAt(asUtf8, asUtf8.indexOf('\ufffd')));
  }
  if (encoding.startsWith('utf-16') && bytes.length % 2 === 1)
    throw new Unreadable('unreadable', text.brokenEncoding, lineAt(decoded, decoded.length));
  if (legacy) {
    const foreign = decoded.search(FOREIGN_CODE_PAGE);
    if (foreign >= 0) throw new Unreadable('ambiguous', text.unknownEncoding, lineAt(decoded, foreign));
    notes.push({ line: lineAt(decoded, decoded.search(/[\u0080-\uffff]/)), message: text.windows1252 });
  }
  return decoded;
}

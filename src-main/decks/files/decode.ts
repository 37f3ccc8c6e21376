import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { deckFileText as text } from '@shared/text/decks';
import { Unreadable, type Reading } from './sheet';

/** What a spreadsheet writes. Statistical detectors misread a short list, even one in UTF-8. */
function usualEncoding(bytes: Buffer): string {
  const start = bytes.toString('hex', 0, 4);
  if (/^(?:fffe0000|0000feff)/.test(start)) return 'utf-32';
  if (/^(?:fffe|feff|00|..00)/.test(start) || bytes.includes('\n\0')) return 'utf-16';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** The file's text, with every line ending made a line feed. */
export function decode(bytes: Buffer, { encoding: named, note }: Reading): string {
  const encoding = named ?? usualEncoding(bytes);
  if (!iconv.encodingExists(encoding)) throw new Unreadable('unreadable', text.noSuchEncoding(encoding));
  const decoded = iconv.decode(bytes, encoding).replace(/\r\r?\n|[\r\u0085\u2028\u2029]/g, '\n');
  const isGuess = !named && encoding === 'windows-1252';
  const doubtful = decoded.search(isGuess ? /\P{ASCII}/u : /\ufffd/);
  if (doubtful < 0) return decoded;
  const line = decoded.slice(0, doubtful).replace(/[^\n]+/g, '').length + 1;
  note(line, isGuess ? text.windows1252 : text.lostLetter);
  return decoded;
}

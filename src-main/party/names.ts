import { accept, refuse, type Result } from '@shared/result';
import { partyText } from '@shared/text/party';

/** Control characters, and the marks that turn the text around them back to front. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;

const plain = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .trim()
    .toLowerCase();

/** Whether two names would look alike to the room. */
export const sameName = (a: string, b: string): boolean => plain(a) === plain(b);

export function checkName(typed: string, taken: readonly string[]): Result<string> {
  const name = typed.replace(/\s/g, ' ').replace(UNPRINTABLE, '').replace(/ +/g, ' ').trim();
  if (plain(name) === '') return refuse('no-name', partyText.noName);
  if (plain(name).endsWith(plain(partyText.standInMark))) return refuse('name-taken', partyText.botName);
  const other = taken.find((candidate) => sameName(candidate, name));
  return other === undefined ? accept(name) : refuse('name-taken', partyText.nameTaken(other));
}

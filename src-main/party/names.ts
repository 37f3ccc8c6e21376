import type { Occupant } from '@shared/contract/snapshot';
import { accept, refuse, type Result } from '@shared/result';
import { partyText } from '@shared/text/party';
import { rosters } from '../bots/roster';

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

const BOT_NAMES = Object.values(rosters).flatMap((roster) =>
  roster.flatMap(({ name, twin }) => (twin ? [name, twin] : name)),
);

/** `others` are all who are at the party or its tables, other than by phone. */
export function checkName(
  typed: string,
  guests: readonly string[],
  others: readonly Occupant[],
): Result<string> {
  const name = typed.replace(/\s/g, ' ').replace(UNPRINTABLE, '').replace(/ +/g, ' ').trim();
  if (plain(name) === '') return refuse('no-name', partyText.noName);
  const isIt = (other: string): boolean => sameName(other, name);
  const guest = guests.find(isIt);
  if (guest !== undefined) return refuse('name-taken', partyText.nameTaken(guest));
  const other = others.find((occupant) => isIt(occupant.name));
  if (other?.kind === 'person') return refuse('name-taken', partyText.nameTaken(other.name));
  const isBots = other || BOT_NAMES.some(isIt) || plain(name).endsWith(plain(partyText.standInMark));
  return isBots ? refuse('name-taken', partyText.botName) : accept(name);
}

import { MAX_NAME_LENGTH, type Occupant } from './contract/snapshot';
import { partyText } from './text/party';

export const CODE_LENGTH = 4;

/** Leaves room for the mark that a stand-in's name carries. */
export const MAX_GUEST_NAME_LENGTH = MAX_NAME_LENGTH - partyText.standInMark.length;

/** Only for show, so it may be cut; never between the halves of a character. */
const shortened = (name: string): string =>
  name.length <= MAX_GUEST_NAME_LENGTH
    ? name
    : `${name.slice(0, MAX_GUEST_NAME_LENGTH - 1).replace(/\p{Cs}$/u, '')}…`;

/** The bot that plays for someone until they take their seat back. */
export const standInFor = (name: string): Occupant => ({
  kind: 'bot',
  bot: 'default',
  name: shortened(name) + partyText.standInMark,
  keeps: name,
});

/** Who sits here, or whom the bot here stands in for. Null for an ordinary bot. */
export const ownerOf = (occupant: Occupant): string | null =>
  occupant.kind === 'bot' ? (occupant.keeps ?? null) : occupant.name;

export const isGuest = (occupant: Occupant | undefined, name: string): boolean =>
  occupant?.kind === 'guest' && occupant.name === name;

/** Whether this is the guest of that name, or the bot that keeps their seat. */
export const isTheirs = (occupant: Occupant | undefined, name: string): boolean =>
  occupant !== undefined && occupant.kind !== 'person' && ownerOf(occupant) === name;

/** The same occupant, once the guest called `from` is called `to`. */
export function renamed(occupant: Occupant, from: string, to: string): Occupant {
  if (!isTheirs(occupant, from)) return occupant;
  return occupant.kind === 'bot'
    ? { ...occupant, name: standInFor(to).name, keeps: to }
    : { ...occupant, name: to };
}

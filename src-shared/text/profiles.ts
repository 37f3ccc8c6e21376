import { listOf } from './words';

export const profileText = {
  noSuchProfile: 'That player is no longer here.',
  tooMany: (limit: number) => `There is room for ${limit} players. Remove one first.`,
  lastProfile: 'The only player cannot be removed. Add another first.',
  rebuilt: (names: string[]) =>
    `The players’ profiles were missing. History has brought back ${listOf(names)}.`,
  notAProfile: (file: string) => `${file} is not a Spare Seat profile, or its first line is damaged.`,
  isAGame: (file: string) => `${file} is a single game, not a profile. Open it from History.`,
  tooManyGames: (file: string, limit: number) =>
    `${file} holds more than ${limit.toLocaleString('en-GB')} games, so it was not opened.`,
  tooLargeToExport:
    'A profile’s file holds at most 20,000 games and 100 MB, and this one would be larger. Copy the whole data folder instead: About shows where it is.',
  damaged: (detail: string) =>
    `A player’s profile was damaged, and is being rebuilt from History. No game is lost. ${detail}`,
  partDamaged: (name: string, detail: string) =>
    `Some of ${name}’s progress could not be read. Their games are safe, and opening an exported copy of the profile brings the rest back. ${detail}`,
};

export const profileText = {
  noSuchProfile: 'That player is no longer here.',
  tooMany: (limit: number) => `There is room for ${limit} players. Remove one first.`,
  lastProfile: 'The only player cannot be removed. Add another first.',
  damaged: (detail: string) =>
    `A player’s profile was damaged, and is being rebuilt from History. No game is lost. ${detail}`,
  partDamaged: (name: string, detail: string) =>
    `Some of ${name}’s progress could not be read. Their games are safe, and opening an exported copy of the profile brings the rest back. ${detail}`,
};

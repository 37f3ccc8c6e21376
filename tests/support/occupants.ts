import { rosters } from '@main/bots/roster';

const profiles = Object.values(rosters).flat();

export const person = (name = 'Ann') => ({ kind: 'person' as const, name });

export const bot = (id: string, name = profiles.find((profile) => profile.id === id)?.name ?? id) => ({
  kind: 'bot' as const,
  bot: id,
  name,
});

import type { Evening } from '@shared/evening';

/** The day that the evening began on. */
export const dateOf = (games: Evening): string =>
  new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' }).format(games[0]?.endedAt);

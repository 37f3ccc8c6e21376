import type { Look } from '@shared/contract/profiles';
import type { IndexedGame } from '../history/catalogue';
import type { Card } from './profiles';

/** Each profile that History speaks of, oldest first, as it looked in its latest game. `games` are latest first. */
export function cardsIn(games: readonly IndexedGame[]): Map<string, Card> {
  const cards = new Map<string, Card>();
  for (const { began, occupants, startedAt } of games.toReversed()) {
    for (const occupant of began ?? occupants) {
      if (occupant.kind !== 'person' || !occupant.profile) continue;
      const { profile, name, face } = occupant;
      const look: Look = { name, ...(face && { face }) };
      cards.set(profile, { ...look, createdAt: cards.get(profile)?.createdAt ?? startedAt, edits: 0 });
    }
  }
  return cards;
}

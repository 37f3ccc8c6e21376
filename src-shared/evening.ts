import type { Occupant } from './contract/snapshot';
import type { GameId } from './games/types';
import type { Highlight } from './highlights';

/** A game that a party played to its end. */
export interface EveningGame {
  id: string;
  game: GameId;
  endedAt: number;
  players: Occupant[];
  /** Empty where nobody won, and in a cooperative game. */
  winners: Occupant[];
  highlights: Highlight[];
  /** The watchers who called the duel or a culprit. */
  seers: Occupant[];
}

/** Oldest first. */
export type Evening = EveningGame[];

export const POINTS = { play: 1, win: 2, highlight: 1, call: 1 };

export interface Score {
  who: Occupant;
  /** From 1. Equal points share one. */
  place: number;
  points: number;
  wins: number;
}

/** Best first. A name is a player, whatever their seat and whether they sat at a phone or at the host's screen. */
export function scoresOf(evening: Evening): Score[] {
  const scores = new Map<string, Omit<Score, 'place'>>();
  function give(everyone: Occupant[], points: number, wins = 0): void {
    for (const who of everyone) {
      const before = scores.get(who.name) ?? { points: 0, wins: 0 };
      scores.set(who.name, { who, points: before.points + points, wins: before.wins + wins });
    }
  }
  for (const { players, winners, highlights, seers } of evening) {
    give(players, POINTS.play);
    give(winners, POINTS.win, 1);
    for (const { by } of highlights) give(by, POINTS.highlight);
    give(seers, POINTS.call);
  }
  const ranked = [...scores.values()].sort((a, b) => b.points - a.points || b.wins - a.wins);
  return ranked.map((score) => ({
    ...score,
    place: 1 + ranked.findIndex(({ points }) => points === score.points),
  }));
}

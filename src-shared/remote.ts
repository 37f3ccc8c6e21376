import type { View } from './games/theory/contract';
import type { GameId } from './games/types';

/** The only options that the remote may set. */
export const LENGTH_OPTIONS: Record<GameId, readonly string[]> = {
  generals: [],
  scorpion: ['size'],
  theory: ['rounds', 'timerSeconds'],
};

export const MATCH_KINDS = ['single', 'bestOf', 'winnerStays'] as const;
export type MatchKind = (typeof MATCH_KINDS)[number];

/** A step that decides nothing and shows only what was about to be shown, so that the remote may take it for a seat. */
export interface NextStep {
  kind: 'restOfList' | 'nextList' | 'nextRound' | 'reveal';
  /** Tells it from every other step of the game. */
  key: string;
}

function kindOf({ phase, round }: View): NextStep['kind'] | null {
  if (phase === 'read') return round.lists.at(-1)?.told ? 'nextList' : 'restOfList';
  if (phase === 'continue') return 'nextRound';
  return phase === 'reveal' ? 'reveal' : null;
}

export function nextStepOf({ game, view }: { game: GameId; view: unknown }): NextStep | null {
  if (game !== 'theory') return null;
  const { round } = view as View;
  const kind = kindOf(view as View);
  return kind && { kind, key: `${kind} ${round.number} ${round.lists.length}` };
}

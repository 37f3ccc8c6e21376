import type { Occupant } from '../../contract/snapshot';
import type { GameId, Seat } from '../types';
import { BOTS } from './bots';
import { LADDER } from './ladder';

/** The bots' ratings were measured without these. */
const HOUSE_RULES = ['fairStart', 'airdrop', 'lastStand'];

interface Seated {
  game: GameId;
  occupants: readonly Occupant[];
  options: Record<string, unknown>;
  tutorial: boolean;
}

/** The person's seat and the opponent, where one player of the household meets a bot of the ladder under the published rules. */
export function ratedPairing({
  game,
  occupants,
  options,
  tutorial,
}: Seated): { seat: Seat; bot: string } | null {
  if (game !== 'generals' || occupants.length !== 2 || tutorial) return null;
  if (HOUSE_RULES.some((rule) => options[rule])) return null;
  const seat = occupants.findIndex((one) => one.kind === 'person' && one.profile !== null);
  const other = occupants[1 - seat];
  if (other?.kind !== 'bot' || other.model !== undefined || other.keeps !== undefined) return null;
  const bot = BOTS.find(({ id }) => id === other.bot)?.sameAs ?? other.bot;
  return LADDER.some((rung) => rung.bot === bot) ? { seat, bot } : null;
}

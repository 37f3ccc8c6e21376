import { z } from 'zod';
import { STAKE_STATES, type TableSummary } from '@shared/contract/snapshot';
import { seatSchema, type TableSetup } from '@shared/contract/tables';
import { ratedPairing } from '@shared/games/generals/rated';
import type { TableEvent, TableRecord } from '../storage/table-format';

/** A game that counts for a rating. */
export const stakeSchema = z.object({
  seat: seatSchema,
  bot: z.string(),
  /** Whether the person had the first turn. */
  starts: z.boolean(),
  state: z.enum(STAKE_STATES),
});
export type Stake = z.output<typeof stakeSchema>;

/** Settled at the deal, and only for a seat that names its profile. Whoever chose the seed knows the cards. */
export function isDealtRated(setup: TableSetup): boolean | undefined {
  if (setup.rated === false) return false;
  const pairing = ratedPairing(setup);
  if (!pairing) return undefined;
  if (setup.seed !== undefined) return false;
  return setup.occupants.some((one) => one.kind === 'person' && one.profile) || undefined;
}

const isHelp = (event: TableEvent): boolean =>
  event.type === 'undo' || ('practice' in event && !!event.practice);

const isTurn = (event: TableEvent): event is Extract<TableEvent, { type: 'move' }> =>
  event.type === 'move' && (event.action as { type?: unknown } | null)?.type === 'turn';

/**
 * Read from the log alone, with no replay. A game that was not dealt as rated never told its player the cost of
 * leaving, so it stays `open`: it counts only if it is finished without help.
 */
export function stakeOf({ header, events }: TableRecord): Stake | null {
  const pairing = header.practice || header.imported || header.rated === false ? null : ratedPairing(header);
  if (!pairing) return null;
  const helpedAt = events.findIndex(isHelp);
  const turns = (helpedAt < 0 ? events : events.slice(0, helpedAt)).filter(isTurn);
  const isBound = header.rated === true && turns.some(({ seat }) => seat === pairing.seat);
  const starts = turns[0]?.seat === pairing.seat;
  if (helpedAt >= 0) return isBound ? { ...pairing, starts, state: 'resigned' } : null;
  return { ...pairing, starts, state: isBound ? 'bound' : 'open' };
}

/** What a list of unfinished games says of one that a rating rides on. */
export function listedStake(record: TableRecord): Pick<TableSummary, 'rated'> {
  const state = stakeOf(record)?.state ?? 'open';
  return state === 'open' ? {} : { rated: state };
}

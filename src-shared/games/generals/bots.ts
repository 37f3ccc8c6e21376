import { GENERALS_BOT_TEXT as TEXT } from '../../text/generals-bots';
import type { BotProfile } from '../types';
import { LADDER } from './ladder';

/** The listed ones run from the gentlest to the strongest. */
export const BOTS: readonly BotProfile[] = [
  ...LADDER.map(({ bot, rating }) => ({ id: bot, ...TEXT[bot as keyof typeof TEXT], rating, listed: true })),
  { id: 'default', ...TEXT.default, listed: false, sameAs: 'sergeant' },
  ...(['random', 'greedy', 'two-ply'] as const).map((id) => ({ id, ...TEXT[id], listed: false })),
];

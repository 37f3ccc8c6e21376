import type { TableSnapshot } from '@shared/contract/snapshot';
import { BOTS } from '@shared/games/generals/bots';
import type { BotProfile } from '@shared/games/types';

/** Who stands above the bot that a person has just beaten in a single duel: `top` if nobody does. */
export function nextRung({ seats, outcome, series, tutorial }: TableSnapshot): BotProfile | 'top' | null {
  const [winner] = outcome?.winners ?? [];
  if (winner === undefined || seats.length !== 2 || series || tutorial) return null;
  const loser = seats[1 - winner]?.occupant;
  if (seats[winner]?.occupant.kind !== 'person' || loser?.kind !== 'bot') return null;

  const id = BOTS.find((bot) => bot.id === loser.bot)?.sameAs ?? loser.bot;
  const rungs = BOTS.filter(({ listed }) => listed);
  const beaten = rungs.findIndex((bot) => bot.id === id);
  return beaten < 0 ? null : (rungs[beaten + 1] ?? 'top');
}

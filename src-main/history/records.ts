import type { BotRecord, FinishedGame } from '@shared/contract/history';
import type { Occupant } from '@shared/contract/snapshot';
import type { GameId } from '@shared/games/types';
import { rosters } from '../bots/roster';

/** Stand-ins are nobody's opponent, and a bot with two ids is one. */
export function opponentsAmong(game: GameId, occupants: Occupant[]): string[] {
  return occupants.flatMap((occupant) => {
    if (occupant.kind !== 'bot' || occupant.keeps !== undefined) return [];
    return rosters[game].find(({ id }) => id === occupant.bot)?.sameAs ?? occupant.bot;
  });
}

export function recordsOf(games: FinishedGame[]): BotRecord[] {
  const records = new Map<string, BotRecord>();
  for (const { game, occupants, winners, practice, imported } of games) {
    if (practice || imported || occupants.every(({ kind }) => kind === 'bot')) continue;
    const winning = winners.flatMap((seat) => occupants[seat] ?? []);
    const peopleWon = winning.some(({ kind }) => kind !== 'bot');
    for (const bot of new Set(opponentsAmong(game, occupants))) {
      const botWon = opponentsAmong(game, winning).includes(bot);
      const record = records.get(`${game} ${bot}`) ?? { game, bot, played: 0, won: 0, lost: 0 };
      records.set(`${game} ${bot}`, record);
      record.played++;
      if (peopleWon && !botWon) record.won++;
      if (botWon && !peopleWon) record.lost++;
    }
  }
  return [...records.values()];
}

import { BOTS as generals } from '@shared/games/generals/bots';
import { BOTS as scorpion } from '@shared/games/scorpion/bots';
import { BOTS as theory } from '@shared/games/theory/bots';
import type { BotProfile, GameId } from '@shared/games/types';
import { accept, refuse, type Result } from '@shared/result';
import { hostText } from '@shared/text/host';

export const rosters: Record<GameId, readonly BotProfile[]> = { generals, scorpion, theory };

export function checkBots(game: GameId, ids: readonly string[]): Result<null> {
  const known = rosters[game].map((profile) => profile.id);
  const unknown = ids.find((id) => !known.includes(id));
  return unknown === undefined ? accept(null) : refuse('unknown-bot', hostText.unknownBot(unknown, known));
}

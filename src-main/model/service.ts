import { builtInPlayers, type Players } from '../bots/players';
import type { Basics, Service } from '../host/service';

export function modelService({ thinker }: Basics): Service & { players: Players } {
  return { handlers: {}, players: builtInPlayers(thinker) };
}

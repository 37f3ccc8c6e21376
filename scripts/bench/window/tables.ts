import type { GameId } from '@shared/games/types';

const BOTS: Record<GameId, string[]> = {
  generals: ['general', 'general'],
  scorpion: ['tabloid', 'broadsheet'],
  theory: ['plain', 'punster', 'rambler', 'scholar'],
};

const botsOf = (game: GameId) => BOTS[game].map((bot) => ({ kind: 'bot', bot, name: bot }));

export const botsAlone = (game: GameId) => ({ game, occupants: botsOf(game) });

export const personAndBots = (game: GameId) => ({
  game,
  occupants: [{ kind: 'person', name: 'Player' }, ...botsOf(game).slice(1)],
});

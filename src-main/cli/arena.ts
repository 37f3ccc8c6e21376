import type { GameId, Outcome } from '@shared/games/types';
import { at, range } from '@shared/lists';
import { createRandom, seedFrom } from '@shared/random';
import type { Result } from '@shared/result';
import { hostText } from '@shared/text/host';
import { parse } from '@shared/validation';
import type { Budget, GameBots } from '../bots/bot';
import { loadBots } from '../bots/registry';
import { checkBots } from '../bots/roster';
import { dealBuiltIn } from '../decks/deal';
import { liveChance } from '../games/chance';
import type { Game } from '../games/game';
import { games } from '../games/registry';

/** Far beyond any game's length: it only stops a faulty bot from playing for ever. */
const MAX_MOVES = 20_000;

export interface ArenaPlan extends Budget {
  game: GameId;
  seats: string[];
  games: number;
  seed: number;
  options: object;
}

export interface ArenaResult {
  games: number;
  finished: number;
  wins: number[];
  draws: number;
  meanTurns: number;
}

function must<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

interface Deal {
  seated: string[];
  options: unknown;
  budget: Budget;
  dealSeed: number;
  botSeed: number;
}

function playOut(
  game: Game,
  bots: GameBots,
  { seated, options, budget, dealSeed, botSeed }: Deal,
): Outcome | null {
  const luck = createRandom(dealSeed);
  const chance = liveChance(luck);
  const seatCount = seated.length;
  const stock = dealBuiltIn(game.cardsNeeded(seatCount, options), luck);
  const random = createRandom(botSeed);
  let state = must(game.setup({ seatCount, options, stock }, chance));
  for (let moves = 0; moves < MAX_MOVES && !game.outcome(state); moves++) {
    const seat = range(seatCount).findIndex((candidate) => game.prompt(state, candidate)?.due);
    const action = bots.decide(at(seated, seat), {
      view: game.view(state, seat),
      draft: null,
      random,
      budget,
    });
    state = must(game.apply(state, seat, action, chance));
  }
  return game.outcome(state);
}

/** Plays each deal once with the bots in each rotation of the seats, so that luck and turn order cancel out. */
export async function runArena(
  plan: ArenaPlan,
  progress: (played: number) => void = () => {},
): Promise<ArenaResult> {
  const game = games[plan.game];
  const seatCount = plan.seats.length;
  if (seatCount < game.seats.min || seatCount > game.seats.max) {
    throw new Error(hostText.seatCount(game.seats.min, game.seats.max));
  }
  must(checkBots(plan.game, plan.seats));
  const options = must(parse(game.schemas.options, plan.options));
  const bots = await loadBots(plan.game);

  const result = { games: plan.games, finished: 0, wins: plan.seats.map(() => 0), draws: 0, meanTurns: 0 };
  let turns = 0;
  for (let played = 0; played < plan.games; played++) {
    const entrants = range(seatCount).map((seat) => (seat + played) % seatCount);
    const outcome = playOut(game, bots, {
      seated: entrants.map((entrant) => at(plan.seats, entrant)),
      options,
      budget: { ms: plan.ms, nodes: plan.nodes },
      dealSeed: seedFrom(plan.seed, 'deal', Math.floor(played / seatCount)),
      botSeed: seedFrom(plan.seed, 'bots', played),
    });
    if (outcome) {
      result.finished++;
      turns += outcome.turns;
      if (outcome.winners.length === 0) result.draws++;
      for (const entrant of outcome.winners.map((seat) => at(entrants, seat))) {
        result.wins[entrant] = at(result.wins, entrant) + 1;
      }
    }
    progress(played + 1);
  }
  return { ...result, meanTurns: turns / Math.max(1, result.finished) };
}

import { loadBots } from '@main/bots/registry';
import { habitsFor } from '@main/bots/theory/split';
import { dealBuiltIn } from '@main/decks/deal';
import { liveChance } from '@main/games/chance';
import { theory } from '@main/games/theory';
import { finaleOf, gainsOf, votesOf } from '@main/games/theory/awards';
import { waitingOn, type State } from '@main/games/theory/state';
import { POWERS, type Action, type View } from '@shared/games/theory/contract';
import type { Seat } from '@shared/games/types';
import { at, indexAt, range, sum } from '@shared/lists';
import { createRandom, seedFrom, type Random } from '@shared/random';
import { percent } from '../statistics';
import type { Suite } from '../suite';

type Player = (view: View, random: Random) => Action;
type Size = [seats: number, rounds: number];

const SIZES: Size[] = [
  [3, 1],
  [4, 2],
  [6, 3],
  [8, 1],
  [8, 2],
  [12, 2],
  [12, 4],
];
/** Real lists take a thousand times as long. */
const BOT_SIZES: Size[] = [
  [4, 1],
  [8, 1],
];
/** How often a table goes for the likelier culprit: at even odds, and where one is much the easier to reach. */
const LEANS = [0.5, 0.7];

/** Players who write the bare list, and vote for each other by a talent that is drawn for the game. */
function modelPlayers(seatCount: number, lean: number, luck: Random): Player {
  const talents = range(seatCount).map(() => 0.5 + luck.next());
  return ({ asked, seat, screen }, random) => {
    if (asked === 'arrange') return { type: asked, sides: [0, 0] };
    if (asked === 'vote') return { type: asked, for: indexAt(talents.with(seat ?? 0, 0), random.next()) };
    if (!screen?.task || asked !== 'write')
      return asked === 'read' ? { type: asked, rest: true } : { type: 'continue' };
    const { keywords, accomplices, culprits } = screen.task;
    return {
      type: asked,
      text: [keywords[0], ...accomplices, culprits[Number(random.next() >= lean)]].join('\n'),
    };
  };
}

function playRounds([seatCount, rounds]: Size, player: Player, random: Random): State {
  const options = theory.schemas.options.parse({ rounds });
  const chance = liveChance(random);
  const stock = dealBuiltIn(theory.cardsNeeded(seatCount, options), random);
  let next = theory.setup({ seatCount, options, stock }, chance);
  while (next.ok && next.value.phase !== 'split') {
    const seat = at(waitingOn(next.value), 0);
    next = theory.apply(next.value, seat, player(theory.view(next.value, seat), random), chance);
  }
  if (!next.ok) throw new Error(next.error.message);
  return next.value;
}

const knownHabits = new Map<string, number[][]>();

/** How the bots would split these holdings. Seats are ranked, so that one answer serves every order of them. */
function habitsOf(tokens: number[]): number[][] {
  const ranked = tokens.toSorted((a, b) => a - b);
  const habits = knownHabits.get(ranked.join()) ?? habitsFor(ranked);
  knownHabits.set(ranked.join(), habits);
  return tokens.map((held) => at(habits, ranked.indexOf(held)));
}

/** The same lists and votes under either pot, split as the bots split, with both sides of the Powers card. */
function titlesOf(state: State, smallPot: boolean, random: Random): Seat[][] {
  const gains = state.rounds.map((round) => gainsOf({ ...round, smallPot }, votesOf(round) ?? []));
  const tokens = range(state.seatCount).map((seat) => sum(gains.map((round) => at(round, seat))));
  const splits = habitsOf(tokens).map((habit) => indexAt(habit, random.next()));
  return POWERS.map((power) => finaleOf({ ...state, tokens, splits, power })?.winners ?? []);
}

function report(
  name: string,
  size: Size,
  games: number,
  playerFor: (random: Random) => Player,
  seed: number,
): void {
  const [seatCount, rounds] = size;
  const won = [0, 0];
  const titles = [0, 0];
  for (const game of range(games)) {
    const random = createRandom(seedFrom(seed, name, seatCount, rounds, game));
    const state = playRounds(size, playerFor(random), random);
    const isArchitect = (seat: Seat): boolean => state.rounds.some(({ architect }) => architect === seat);
    for (const pot of [0, 1])
      for (const winners of titlesOf(state, pot === 1, random).filter(({ length }) => length > 0)) {
        won[pot] = at(won, pot) + winners.filter(isArchitect).length / winners.length;
        titles[pot] = at(titles, pot) + 1;
      }
  }
  const shares = won.map((count, pot) => {
    const share = count / at(titles, pot);
    return `${percent(share / rounds)} / ${percent((1 - share) / (seatCount - rounds))}`;
  });
  console.log(`| ${[name, games, seatCount, rounds, percent(1 / seatCount), ...shares].join(' | ')} |`);
}

const suite: Suite = async ({ full, games = full ? 1000 : 100, seed }) => {
  console.log('The share of titles won by one Architect / by one other player. A shared title is divided.\n');
  console.log(
    `| Players | Games | Seats | Rounds | Fair | Published pot | Small pot |\n|${'---|'.repeat(7)}`,
  );
  for (const lean of LEANS)
    for (const size of SIZES)
      report(`Lean ${lean}`, size, games, (random) => modelPlayers(size[0], lean, random), seed);
  const bots = await loadBots('theory');
  const bot: Player = (view, random) =>
    view.asked === 'read'
      ? { type: 'read', rest: true }
      : (bots.decide('default', { view, draft: null, random, budget: {} }) as Action);
  for (const size of BOT_SIZES) report('Bots', size, Math.ceil(games / 10), () => bot, seed);
};

export default suite;

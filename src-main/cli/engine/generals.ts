import { z } from 'zod';
import { cardOf, codeOf } from '@main/bots/generals/engine/cards';
import { knowledgeOf, turnOf } from '@main/bots/generals/knowledge';
import { PLAYER_IDS, PLAYERS } from '@main/bots/generals/players';
import { solvingTurns } from '@main/bots/generals/proof/setting';
import { puzzleBySeed } from '@main/puzzles/collection';
import { cardSchema, type Turn } from '@shared/games/generals/contract';
import { GOALS } from '@shared/games/generals/puzzles';
import { OFFER_SIZE } from '@shared/games/generals/sides';
import { legalTurns } from '@shared/games/generals/turns';
import { createRandom } from '@shared/random';
import { accept, refuse } from '@shared/result';
import { plainView, positionFrom, RULES, viewSchema } from './generals-view';
import { operation, type Operation } from './operation';

const LONGEST_THOUGHT_MS = 600_000;

const botSchema = z.enum(PLAYER_IDS).default('default');
const seedSchema = z.number().default(1);

/** The protocol's form of a turn, which needs no target with two players. */
function plainTurn({ take, give, discards }: Turn): object {
  if (take === 'paratrooper') return { paratrooper: 'self', discards };
  if (give === 'paratrooper') return { paratrooper: 'opponent', discards };
  return { take, give, discards };
}

const turns = operation(z.object({ view: viewSchema }), ({ view }) => {
  const position = positionFrom(view);
  if (!position.ok) return position;
  const legal = legalTurns(position.value, view.paratrooper);
  return accept({ turns: legal.map(({ turn, result }) => ({ ...plainTurn(turn), result })) });
});

const draft = operation(
  z.object({ offer: z.array(cardSchema).length(OFFER_SIZE), bot: botSchema, seed: seedSchema }),
  ({ offer, bot, seed }) => {
    if (new Set(offer).size < offer.length)
      return refuse('duplicate-card', 'The offer holds the same card twice.');
    return accept({ keep: cardOf(PLAYERS[bot].keep(offer.map(codeOf), RULES, createRandom(seed))) });
  },
);

const moveSchema = z.object({
  view: viewSchema,
  bot: botSchema,
  ms: z.number().min(0).max(LONGEST_THOUGHT_MS).optional(),
  nodes: z.int().min(0).optional(),
  seed: seedSchema,
});

const move: Operation = (request) => {
  // Reading the request is on the clock too.
  const startedAt = performance.now();
  return operation(moveSchema, ({ view, bot, ms, nodes, seed }) => {
    const position = positionFrom(view);
    if (!position.ok) return position;
    const knowledge = knowledgeOf(position.value, view.paratrooper, view.seen);
    const chosen = PLAYERS[bot].move(knowledge, createRandom(seed), { ms, nodes }, startedAt);
    return accept({ turn: plainTurn(turnOf(knowledge.board, chosen)) });
  })(request);
};

const puzzle = operation(z.object({ goal: z.enum(GOALS).optional(), seed: seedSchema }), ({ goal, seed }) => {
  const picked = puzzleBySeed(seed, { goal });
  const { id, themes, rating } = picked;
  const solutions = solvingTurns(picked, picked.goal).map(plainTurn);
  return accept({ id, goal: picked.goal, view: plainView(picked), solutions, themes, rating });
});

export const operations: Record<string, Operation> = {
  'generals.turns': turns,
  'generals.draft': draft,
  'generals.move': move,
  'generals.puzzle': puzzle,
};

const REHEARSAL = {
  bot: 'general',
  nodes: 8000,
  view: {
    mine: ['3C', '4C', '9C', 'JS', '5H'],
    theirs: ['JH', 'QC', 'KS', '2D', '6D'],
    bootCamp: ['KH', 'AC', '6H', '3S', '9D'],
    recruits: ['5D', '7S'],
    discard: [],
    deckSize: 33,
    paratrooper: '8D',
    theirParatrooper: true,
  },
};

/** Loads the network and gets the search compiled, so that the first real request has all of its `ms` to think. */
export async function warmUp(): Promise<void> {
  for (const seed of [1, 2, 3]) await move({ ...REHEARSAL, seed });
}

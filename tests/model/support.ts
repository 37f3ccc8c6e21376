import { onTestFinished, vi } from 'vitest';
import { inlineThinker } from '@main/bots/thinker';
import { PATIENCE } from '@main/model/patience';
import { ModelSeats } from '@main/bots/assisted/model-seats';
import { Players } from '@main/bots/players';
import { Models } from '@main/model/models';
import { CAUTIOUS } from '@shared/model-jobs';
import { dealBuiltIn } from '@main/decks/deal';
import { liveChance } from '@main/games/chance';
import { games } from '@main/games/registry';
import { loadBots } from '@main/bots/registry';
import { range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { FakeOllama } from '../support/fake-ollama';
import { bot } from '../support/occupants';
import { STRANGERS } from '../support/strange-deck';

const FOR_EVER = 3_600_000;

/** No deadline passes, however slow the machine, but those that a test names. */
export function setPatience(changes: Partial<typeof PATIENCE> = {}) {
  const before = { ...PATIENCE };
  for (const key of Object.keys(PATIENCE)) PATIENCE[key] = changes[key] ?? FOR_EVER;
  onTestFinished(() => void Object.assign(PATIENCE, before));
}

export function useOllamaAt(host: string) {
  vi.stubEnv('OLLAMA_HOST', host);
  onTestFinished(() => void vi.unstubAllEnvs());
}

export async function startFake(patience: Partial<typeof PATIENCE> = {}) {
  const fake = await new FakeOllama().start();
  onTestFinished(() => fake.stop());
  useOllamaAt(fake.host);
  setPatience(patience);
  return fake;
}

export const modelSeat = (id = 'plain', model = 'tiny', name?: string) => ({ ...bot(id, name), model });

/** A game that built-in bots have played up to the first moment when `isReady` holds for a due seat's view. */
export async function positionIn(
  id: 'theory' | 'scorpion',
  isReady: (view) => unknown,
  seed = 1,
  given = {},
  restock = (stock) => stock,
) {
  const game = games[id];
  const bots = await loadBots(id);
  const random = createRandom(seed);
  const chance = liveChance(random);
  const options = game.schemas.options.parse(given);
  const seatCount = id === 'theory' ? 4 : 2;
  const stock = restock(dealBuiltIn(game.cardsNeeded(seatCount, options), random));
  let result = game.setup({ seatCount, options, stock }, chance);
  while (result.ok) {
    const state = result.value;
    const seat = range(seatCount).find((each) => game.prompt(state, each)?.due);
    const view = game.view(state, seat) as ReturnType<typeof JSON.parse>;
    if (isReady(view)) return { game, state, seat, view, chance, seed };
    const action = bots.decide('default', { view, draft: null, random, budget: {} });
    result = game.apply(state, seat, action, chance);
  }
  throw new Error('A built-in bot made an illegal move.');
}
type Position = Awaited<ReturnType<typeof positionIn>>;

async function storyOwed(): Promise<Position> {
  const position = await positionIn('scorpion', (view) => view.headlines.length > 0);
  const { game, chance, view } = position;
  const [{ id, author }] = view.headlines;
  const asked = game.apply(position.state, 1 - author, { type: 'ask', headline: id }, chance);
  if (!asked.ok) throw new Error('The story could not be asked for.');
  return { ...position, state: asked.value, seat: author, view: game.view(asked.value, author) };
}

const once = <T>(make: () => T) => {
  let made: T;
  return () => (made ??= make());
};

const withStrangers = (stock) => ({
  ...stock,
  accomplice: stock.accomplice.map((_, card) => ({
    faces: [0, 1].map((side) => ({ text: STRANGERS[(2 * card + side) % 8] })),
  })),
});

/** One position for each thing that a model seat does. */
export const TURNS = {
  write: once(() => positionIn('theory', (view) => view.asked === 'write', 1, {}, withStrangers)),
  vote: once(() => positionIn('theory', (view) => view.asked === 'vote')),
  place: once(() => positionIn('scorpion', (view) => view.grid.length === 6)),
  story: once(storyOwed),
};

const forgetful = () => ({
  all: {},
  isOpen: true,
  isDaily: false,
  writing: null,
  get: () => undefined,
  keep: () => undefined,
});

/** The players of a table, without the table. */
export function startPlayers({ ollamaHost = '', judgeModel = '', trust = {} } = {}) {
  const notices: string[] = [];
  const table = new AbortController();
  const models = new Models({
    address: () => ollamaHost,
    trustOf: () => ({ ...CAUTIOUS, ...trust }),
    notify: (message) => notices.push(message),
  });
  const desk = () => judgeModel;
  const seats = new ModelSeats(models, inlineThinker, desk);
  const players = new Players(inlineThinker, { desk, seats: async () => seats });
  onTestFinished(() => {
    table.abort();
    models.close();
  });

  /** Throws unless the rules accept the move. */
  async function play(turn: keyof typeof TURNS | Position, occupant = modelSeat(), draft = null) {
    const { game, state, seat, view, chance, seed } = typeof turn === 'string' ? await TURNS[turn]() : turn;
    const errand = { game: game.id, view, draft, seed, signal: table.signal };
    const { action, source } = await players.decide(occupant, game.prompt(state, seat), errand, {
      awaited: AbortSignal.abort(),
      report() {},
    });
    const applied = game.apply(state, seat, game.schemas.action.parse(action), chance);
    if (applied.ok === false) throw new Error(applied.error.message);
    return { action: action as ReturnType<typeof JSON.parse>, source };
  }

  async function rate(headlines: string[][]) {
    const { view } = await TURNS.place();
    const question = { topic: 'rate', headlines };
    const errand = {
      game: 'scorpion' as const,
      view,
      draft: null,
      seed: 1,
      signal: table.signal,
      keeper: forgetful(),
    };
    return (
      (await players.advise(question, errand, { occupants: [], builtInOnly: false })) as ReturnType<
        typeof JSON.parse
      >
    ).ratings;
  }

  return { models, players, play, rate, notices, table };
}

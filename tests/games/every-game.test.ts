import { describe, expect, it } from 'vitest';
import { loadBots } from '@main/bots/registry';
import { dealBuiltIn } from '@main/decks/deal';
import { liveChance } from '@main/games/chance';
import { games } from '@main/games/registry';
import { headerSchema, TABLE_FORMAT, TABLE_VERSION } from '@main/storage/table-format';
import { readLog, writeLog } from '@main/storage/table-log';
import { Timeline } from '@main/table/timeline';
import { range } from '@shared/lists';
import { createRandom, seedFrom } from '@shared/random';
import { bot } from '../support/occupants';

const MAX_MOVES = 5000;
/** Hidden information is scrambled at every move of the opening, then at one move in this many. */
const SCRAMBLE_EVERY = 5;
const DEALS = { generals: 4, scorpion: 1, theory: 1 };

function unwrap(result) {
  expect(result.error).toBeUndefined();
  return result.value;
}

function freeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

function expectNothingLeaks(timeline: Timeline, kit, random) {
  const { game, state, names, seats } = timeline;
  const seenBy = (shown, viewer) => ({
    view: game.view(shown, viewer),
    log: game.log(shown, viewer, names),
    prompts: seats.map((seat) => game.prompt(shown, seat)),
  });
  let changed = false;
  for (const viewer of [null, random.pick(seats)]) {
    const scrambled = kit.scramble(state, viewer, random);
    changed ||= JSON.stringify(scrambled) !== JSON.stringify(state);
    expect(JSON.stringify(seenBy(scrambled, viewer))).toBe(JSON.stringify(seenBy(state, viewer)));
  }
  return changed;
}

async function playOut(game, kit, seatCount, given, seed) {
  const random = createRandom(seed);
  const bots = await loadBots(game.id);
  const options = game.schemas.options.parse(given);
  const header = headerSchema.parse({
    format: TABLE_FORMAT,
    version: TABLE_VERSION,
    id: 'property',
    game: game.id,
    occupants: range(seatCount).map((seat) => bot('random', `Bot ${seat}`)),
    options,
    startedAt: 0,
    practice: false,
    stock: dealBuiltIn(game.cardsNeeded(seatCount, options), random),
    dealt: [],
  });
  const live: Timeline = unwrap(Timeline.begin(header, liveChance(random, header.dealt)));
  const events = [];
  let scrambles = 0;

  while (!live.outcome) {
    expect(live.step).toBeLessThan(MAX_MOVES);
    const state = freeze(live.state);
    kit.expectConserved(state, live.stateAt(0));
    if (live.step < 10 || random.below(SCRAMBLE_EVERY) === 0)
      scrambles += Number(expectNothingLeaks(live, kit, random));

    const seat = random.pick(live.seats.filter((each) => live.promptOf(each)?.due));
    const event =
      game.timing?.hurry(state) && random.below(4) === 0
        ? { type: 'timeout' as const, seat, draft: null, dealt: [] }
        : {
            type: 'move' as const,
            seat,
            action: bots.decide('random', { view: game.view(state, seat), draft: null, random, budget: {} }),
            dealt: [],
          };
    unwrap(live.prepare(event, liveChance(random, event.dealt)))();
    events.push(event);
  }

  kit.expectConserved(live.state, live.stateAt(0));
  expect(scrambles).toBeGreaterThan(0);
  const replayed = unwrap(Timeline.replay(unwrap(readLog(writeLog({ header, events }), 'save'))));
  expect(replayed.eventCount).toBe(events.length);
  expect(replayed.state).toEqual(live.state);
}

describe.each(Object.values(games))('$id', (game) => {
  const seatCounts = range(game.seats.max + 1).slice(game.seats.min);

  it.each(seatCounts)('with %i seats ends, conserves, replays and keeps its secrets', async (seatCount) => {
    const { kit } = await import(`./${game.id}/kit.ts`);
    for (const [index, options] of kit.optionSets(seatCount).entries()) {
      for (const deal of range(DEALS[game.id] ?? 1)) {
        await playOut(game, kit, seatCount, options, seedFrom(game.id, seatCount, index, deal));
      }
    }
  });
});

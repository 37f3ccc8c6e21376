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
/** At one step in this many, some seat tries something of its own. */
const ASIDE_EVERY = 2;
const ASIDES_AFTER_THE_END = 10;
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

async function playOut(game, kit, seatCount, given, seed, met) {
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

  function attempt(event) {
    const wasDue = live.promptOf(event.seat).due;
    const prepared = live.prepare(event, liveChance(random, event.dealt));
    if (prepared.ok === false) return prepared;
    prepared.value();
    events.push(event);
    if (event.action) met.actions.add(event.action.type);
    if (!wasDue) met.idleAnswers++;
    return prepared;
  }

  function tryAside() {
    const prompted = live.seats.filter((seat) => live.promptOf(seat));
    if (!kit.asides || prompted.length === 0) return;
    const seat = random.pick(prompted);
    const action = random.pick(kit.asides(game.view(freeze(live.state), seat), random));
    const result = attempt({ type: 'move', seat, action, dealt: [] });
    if (result.ok === false) expect(result.error.message).toMatch(/\w.*[.!?”]$/);
  }

  while (!live.outcome) {
    expect(live.step).toBeLessThan(MAX_MOVES);
    const state = freeze(live.state);
    kit.expectConserved(state, live.stateAt(0));
    if (live.step < 10 || random.below(SCRAMBLE_EVERY) === 0)
      scrambles += Number(expectNothingLeaks(live, kit, random));

    if (live.seats.some((seat) => live.promptOf(seat)?.due === false)) met.idlePrompts++;
    if (kit.asides && random.below(ASIDE_EVERY) === 0) {
      tryAside();
      continue;
    }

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
    unwrap(attempt(event));
  }

  const { outcome } = live;
  for (let left = ASIDES_AFTER_THE_END; left > 0; left--) {
    tryAside();
    expect(live.outcome).toEqual(outcome);
  }

  kit.expectConserved(live.state, live.stateAt(0));
  expect(scrambles).toBeGreaterThan(0);
  const replayed = unwrap(Timeline.replay(unwrap(readLog(writeLog({ header, events }), 'save'))));
  expect(replayed.eventCount).toBe(events.length);
  expect(replayed.state).toEqual(live.state);
}

describe.each(Object.values(games))('$id', (game) => {
  it('ends, conserves, replays and keeps its secrets, whatever is tried by however many', async () => {
    const { kit } = await import(`./${game.id}/kit.ts`);
    const met = { actions: new Set<string>(), idlePrompts: 0, idleAnswers: 0 };
    for (const seatCount of range(game.seats.max + 1).slice(game.seats.min))
      for (const [index, options] of kit.optionSets(seatCount).entries())
        for (const deal of range(DEALS[game.id] ?? 1))
          await playOut(game, kit, seatCount, options, seedFrom(game.id, seatCount, index, deal), met);

    // A new action, or a new prompt that is not due, fails here until the kit tries it.
    const actions = game.schemas.action['options'].map(({ shape }) => shape.type.value);
    expect([...met.actions].sort()).toEqual(actions.sort());
    expect(met.idleAnswers > 0).toBe(met.idlePrompts > 0);
  });
});

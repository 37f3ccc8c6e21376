import { liveChance } from '@main/games/chance';
import { generals } from '@main/games/generals';
import { DECK, without } from '@shared/games/generals/cards';
import { range } from '@shared/lists';
import { createRandom } from '@shared/random';

export const NAMES = ['North', 'East', 'South', 'West'];
export const cards = (text = '') => text.split(' ').filter(Boolean);
export const luck = (seed = 1) => liveChance(createRandom(seed));

export function valueOf(result) {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

export function setUp(options = {}, seatCount = 2, chance = luck()) {
  return generals.setup({ seatCount, options: generals.schemas.options.parse(options), stock: {} }, chance);
}

export function drafted(options = {}, seatCount = 2, chance = luck()) {
  return range(seatCount).reduce(
    (state, seat) => {
      const [card] = generals.view(state, seat).ask.choices;
      return valueOf(generals.apply(state, seat, { type: 'keep', card }, chance));
    },
    valueOf(setUp(options, seatCount, chance)),
  );
}

/** A game in play with these cards. Those not named are in the deck, or discarded if the deck is named. */
export function arrange({
  armies = ['', ''],
  bootCamp = '2C 3C 4C 5C 6C',
  recruits = '7C 8C',
  held = [],
  deck = undefined,
  options = {},
  seatCount = armies.length,
  ...rest
} = {}) {
  const state = drafted(options, seatCount);
  const open = cards([...armies, bootCamp, recruits].join(' '));
  const others = without(DECK, [...open, ...held, ...cards(deck)]);
  const discard = deck === undefined ? [] : others;
  return {
    ...state,
    deck: deck === undefined ? others : cards(deck),
    seen: [...open, ...discard],
    hands: range(seatCount).map((seat) => ({ offer: [], paratrooper: held[seat] ?? null })),
    position: {
      ...state.position,
      armies: armies.map((army) => cards(army)),
      bootCamp: cards(bootCamp),
      recruits: cards(recruits),
      discard,
      paratroopers: range(seatCount).map((seat) => Boolean(held[seat])),
      mover: 0,
      ...rest,
    },
  };
}

/** Tries a turn for the mover. The give goes to the next side unless the turn names a target. */
export function attempt(state, parts, chance = luck()) {
  const { mover, rules } = state.position;
  const target = parts.give ? (mover + 1) % rules.sideCount : null;
  const turn = { take: null, give: null, target, discards: [], ...parts };
  return generals.apply(state, mover, { type: 'turn', turn }, chance);
}

export const play = (state, parts) => valueOf(attempt(state, parts));
export const refusal = (state, parts) => attempt(state, parts).error?.code;
export const turnsOf = (state) => generals.view(state, state.position.mover).ask.turns;

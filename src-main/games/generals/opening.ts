import { DECK, isRed, suitOf, valueOf, without, type Card } from '@shared/games/generals/cards';
import type { Options } from '@shared/games/generals/contract';
import { BOOT_CAMP_SIZE, OFFER_SIZE, RECRUIT_COUNT, rulesFor } from '@shared/games/generals/sides';
import type { Seat } from '@shared/games/types';
import { at, range } from '@shared/lists';
import { accept, refuse, type Result } from '@shared/result';
import { GENERALS_REFUSALS as text } from '@shared/text/generals';
import type { Chance } from '../game';
import { fillRow } from './deck';
import { noting, type GeneralsState, type Hand } from './state';

function startWith(state: GeneralsState, seat: Seat, flip: Card | null): GeneralsState {
  const position = { ...state.position, mover: seat };
  return noting({ ...state, position, starter: seat, flip }, { kind: 'starter', seat, flip });
}

function settleStarter(state: GeneralsState, chance: Chance): GeneralsState {
  const { sideCount } = state.position.rules;
  if (state.options.starter !== null) return startWith(state, state.options.starter, null);
  // Two colours cannot choose between three players.
  if (sideCount > 2) return startWith(state, chance.pick(range(sideCount)), null);
  const deal = fillRow(state, 'bootCamp', 1, chance);
  const flip = at(deal.drawn, 0);
  return startWith(deal.state, isRed(suitOf(flip)) ? 1 : 0, flip);
}

function dealOffers(state: GeneralsState, chance: Chance): GeneralsState {
  let { deck } = state;
  const draw = (): Card => {
    const card = chance.pick(deck);
    deck = without(deck, [card]);
    return card;
  };
  const deal = (): Hand => ({ offer: range(OFFER_SIZE).map(draw), paratrooper: null });
  const hands = range(state.position.rules.seatCount).map(deal);
  return { ...state, deck, hands };
}

export function openGame(seatCount: number, options: Options, chance: Chance): GeneralsState {
  const rules = rulesFor(seatCount, options);
  const empty: GeneralsState = {
    options,
    phase: 'draft',
    position: {
      rules,
      armies: range(rules.sideCount).map(() => []),
      bootCamp: [],
      recruits: [],
      discard: [],
      paratroopers: range(seatCount).map(() => false),
      mover: 0,
      turnsPlayed: 0,
    },
    deck: [...DECK],
    hands: [],
    seen: [],
    starter: null,
    flip: null,
    winner: null,
    events: [],
  };
  const starterFirst = options.fairStart || options.starter !== null;
  return dealOffers(starterFirst ? settleStarter(empty, chance) : empty, chance);
}

export function draftChoices(state: GeneralsState, seat: Seat): Card[] {
  const { offer } = at(state.hands, seat);
  if (!state.options.fairStart || seat !== state.starter) return offer;
  const lowest = Math.min(...offer.map(valueOf));
  return offer.filter((card) => valueOf(card) === lowest);
}

function beginPlay(drafted: GeneralsState, chance: Chance): GeneralsState {
  const returned = drafted.hands.flatMap((hand) => hand.offer.filter((card) => card !== hand.paratrooper));
  const shuffled: GeneralsState = { ...drafted, phase: 'play', deck: [...drafted.deck, ...returned] };
  const started = shuffled.starter === null ? settleStarter(shuffled, chance) : shuffled;
  const camped = fillRow(started, 'bootCamp', BOOT_CAMP_SIZE, chance).state;
  const { state } = fillRow(camped, 'recruits', RECRUIT_COUNT, chance);
  const { bootCamp, recruits } = state.position;
  return noting(state, { kind: 'dealt', bootCamp, recruits });
}

export function keep(state: GeneralsState, seat: Seat, card: Card, chance: Chance): Result<GeneralsState> {
  const { offer } = at(state.hands, seat);
  if (!offer.includes(card)) return refuse('not-offered', text.notOffered(card));
  if (!draftChoices(state, seat).includes(card)) return refuse('keep-lowest', text.keepLowest);
  const hands = state.hands.with(seat, { offer, paratrooper: card });
  const paratroopers = state.position.paratroopers.with(seat, true);
  const position = { ...state.position, paratroopers };
  const kept = noting({ ...state, hands, position }, { kind: 'kept', seat });
  return accept(paratroopers.every(Boolean) ? beginPlay(kept, chance) : kept);
}

import { without } from '@shared/games/generals/cards';
import { checkTurn } from '@shared/games/generals/check-turn';
import type { Move, Turn } from '@shared/games/generals/contract';
import { suitsLed } from '@shared/games/generals/fronts';
import { RECRUIT_COUNT, TURN_LIMIT } from '@shared/games/generals/sides';
import { applyTurn, commandingSides, type TurnEffect } from '@shared/games/generals/turns';
import { at } from '@shared/lists';
import { accept, type Result } from '@shared/result';
import type { Chance } from '../game';
import { fillRow } from './deck';
import { noting, positionOf, type Event, type GeneralsState } from './state';

function aftermath({ position, fronts, winner }: TurnEffect): Event[] {
  if (winner !== null) return [{ kind: 'win', side: winner, suits: suitsLed(fronts, winner) }];
  if (position.turnsPlayed >= TURN_LIMIT) return [{ kind: 'draw' }];
  return commandingSides(position.rules, fronts).map((side) => ({
    kind: 'threat',
    side,
    suits: suitsLed(fronts, side),
  }));
}

export function playTurn(before: GeneralsState, turn: Turn, chance: Chance): Result<GeneralsState> {
  const seat = before.position.mover;
  const hand = at(before.hands, seat);
  const checked = checkTurn(positionOf(before), hand.paratrooper, turn);
  if (!checked.ok) return checked;

  const effect = applyTurn(positionOf(before), hand.paratrooper, turn);
  const { placed, winner } = effect;
  const { deckSize, ...position } = effect.position;
  const over = winner !== null || position.turnsPlayed >= TURN_LIMIT;
  const shown = placed.map(({ card }) => card);
  const played: GeneralsState = {
    ...before,
    phase: over ? 'over' : 'play',
    position,
    hands: position.paratroopers[seat]
      ? before.hands
      : before.hands.with(seat, { ...hand, paratrooper: null }),
    seen: [...before.seen, ...without(shown, before.seen)],
    winner,
  };
  const { state, drawn, reshuffled } = fillRow(played, 'recruits', over ? 0 : RECRUIT_COUNT, chance);
  const move: Move = { seat, placed, discards: turn.discards, drawn, reshuffled };
  return accept(noting(state, { kind: 'move', move, position: positionOf(before) }, ...aftermath(effect)));
}

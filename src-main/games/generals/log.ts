import type { Move, Side } from '@shared/games/generals/contract';
import { seatsOf, sideOf, TURN_LIMIT } from '@shared/games/generals/sides';
import { at } from '@shared/lists';
import { GENERALS_LOG as text } from '@shared/text/generals';
import type { Event, GeneralsState } from './state';

/** The same for every viewer: a log may be on a shared screen, so it names no secret, even to its owner. */
export function logOf(
  { events, position: { rules } }: GeneralsState,
  names: readonly string[],
  since?: GeneralsState,
): string[] {
  const team = (side: Side): string[] => seatsOf(rules, side).map((seat) => at(names, seat));

  function describeMove({ seat, placed, discards, reshuffled }: Move): string[] {
    const deeds = placed.map(({ card, side, paratrooper }) => {
      const named = text.placedCard(card, paratrooper);
      return side === sideOf(rules, seat) ? text.takes(named) : text.gives(named, team(side));
    });
    if (discards.length > 0) deeds.push(text.discards(discards));
    return [text.turn(at(names, seat), deeds), ...(reshuffled ? [text.reshuffled] : [])];
  }

  function describe(event: Event): string | string[] {
    switch (event.kind) {
      case 'kept':
        return text.kept(at(names, event.seat));
      case 'starter':
        return event.flip ? text.flip(event.flip, at(names, event.seat)) : text.starts(at(names, event.seat));
      case 'dealt':
        return text.dealt(event.bootCamp, event.recruits);
      case 'move':
        return describeMove(event.move);
      case 'threat':
        return text.lastStand(team(event.side), event.suits);
      case 'win':
        return text.wins(team(event.side), event.suits);
      case 'draw':
        return text.draw(TURN_LIMIT);
    }
  }

  return events.slice(since?.events.length).flatMap(describe);
}

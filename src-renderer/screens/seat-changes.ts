import type { Occupant } from '@shared/contract/snapshot';
import type { TableSetup } from '@shared/contract/tables';
import type { Seat } from '@shared/games/types';
import { setupText } from '@shared/text/setup';
import type { GameUi } from '../games/game-ui';
import { botOccupant } from '../games/launch';
import { toast } from '../kit/toasts';

type Options = TableSetup['options'];

/** The options once a seat has gone. The chosen starter stays the same player; if it was they who went, it says so. */
export function withoutSeat({ starterOption }: GameUi, options: Options, seat: Seat): Options {
  const starter = starterOption && options[starterOption];
  if (!starterOption || typeof starter !== 'number' || starter < seat) return options;
  if (starter === seat) toast(setupText.starterGone);
  return { ...options, [starterOption]: starter === seat ? null : starter - 1 };
}

/** Names twin bots in order from the top. A bot with a name of its own keeps it. */
export function renumbered(game: GameUi, occupants: Occupant[], before: Occupant[]): Occupant[] {
  const taken = [...before, ...occupants.filter(({ kind }) => kind !== 'bot')];
  return occupants.map((one) => {
    if (one.kind !== 'bot') return one;
    const { name = one.bot, twin } = game.bots.find(({ id }) => id === one.bot) ?? {};
    const isStockName = [name, twin].includes(one.name.replace(/ \d+$/, ''));
    const named = isStockName ? { ...one, name: botOccupant(game, one.bot, taken).name } : one;
    taken.push(named);
    return named;
  });
}

/** A visitor called after their seat, or after the next number that is free. */
export function newPerson(number: number, others: Occupant[]): Occupant {
  const name = setupText.playerNumber(number);
  return others.some((other) => other.name === name)
    ? newPerson(number + 1, others)
    : { kind: 'person', name, profile: null };
}

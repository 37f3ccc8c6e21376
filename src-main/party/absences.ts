import type { Seat } from '@shared/games/types';
import { at } from '@shared/lists';
import type { Table } from '../table/table';
import { GRACE_MS } from './limits';

/** The guests' seats that are holding up the game. Phones sleep through every reading, so being away is not enough. */
function missedSeats({ timeline, paused }: Table, isAttended: (seat: Seat) => boolean): Seat[] {
  const due = timeline.seats.filter(
    (seat) => !paused && timeline.promptOf(seat)?.due && at(timeline.occupants, seat).kind !== 'bot',
  );
  const isCommunal = (seat: Seat): boolean => timeline.promptOf(seat)?.communal === true;
  const isHere = (seat: Seat): boolean => at(timeline.occupants, seat).kind === 'person' || isAttended(seat);
  const someoneCanAnswer = due.some((seat) => isCommunal(seat) && isHere(seat));
  return due.filter((seat) => !isHere(seat) && !(isCommunal(seat) && someoneCanAnswer));
}

/** The grace periods at a table. Nothing happens by itself when one ends: the host is asked. */
export class Absences {
  private graceEnds = new Map<Seat, number>();

  update(
    table: Table | null,
    isAttended: (seat: Seat) => boolean,
  ): { seat: Seat; name: string; graceEndsAt: number }[] {
    const absent = (table ? missedSeats(table, isAttended) : []).map((seat) => ({
      seat,
      name: table?.timeline.names[seat] ?? '',
      graceEndsAt: this.graceEnds.get(seat) ?? Date.now() + GRACE_MS,
    }));
    this.graceEnds = new Map(absent.map(({ seat, graceEndsAt }) => [seat, graceEndsAt]));
    return absent;
  }

  waitLonger(seat: Seat): void {
    this.graceEnds.delete(seat);
  }
}

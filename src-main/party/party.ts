import type { Plan } from '@shared/contract/party';
import type { Occupant } from '@shared/contract/snapshot';
import type { Seat } from '@shared/games/types';
import { isGuest, ownerOf, standInFor } from '@shared/party';
import { accept, refuse, type Result } from '@shared/result';
import { hostText } from '@shared/text/host';
import { partyText } from '@shared/text/party';
import type { Table } from '../table/table';
import type { Tables } from '../table/tables';
import { hashOf, newToken } from '../web/tokens';
import { MAX_GUESTS } from './limits';
import { fitPlan, setupOf } from './lineup';
import { checkName, sameName } from './names';
import type { Guest, PartyRecord } from './record';

const done = accept(null);
const noTable = refuse('no-table', partyText.noTable);

const isTheirs = (occupant: Occupant | undefined, { name }: Guest): boolean =>
  occupant !== undefined && occupant.kind !== 'person' && ownerOf(occupant) === name;

function everyoneAt({ timeline: { occupants, header } }: Table): Occupant[] {
  return [...occupants, ...(header.series?.kind === 'winnerStays' ? header.series.queue : [])];
}

const company = (table: Table): string =>
  JSON.stringify([
    table.timeline.game.id,
    ...everyoneAt(table)
      .map(({ name }) => name)
      .sort(),
  ]);

const seatOrNull = (index: number): Seat | null => (index < 0 ? null : index);

/** Who is at the party and where they sit. It knows nothing of the network, and calls `changed` after each change. */
export class Party {
  table: Table | null = null;
  /** The seats that guests have asked the host for. */
  readonly asking = new Map<Guest, Seat>();
  private releaseTable = (): void => {};

  constructor(
    readonly record: PartyRecord,
    private readonly tables: Tables,
    private readonly changed: () => void,
  ) {}

  get names(): string[] {
    return this.record.guests.map(({ name }) => name);
  }

  /** The guest who is playing this seat now. */
  playerOf(seat: Seat): Guest | undefined {
    const occupant = this.table?.timeline.occupants[seat];
    return this.record.guests.find((guest) => guest.seat === seat && isGuest(occupant, guest.name));
  }

  join(typedName: string): Result<{ guest: Guest; token: string }> {
    if (this.record.guests.length >= MAX_GUESTS) return refuse('party-full', partyText.full);
    const name = checkName(typedName, this.names);
    if (!name.ok) return name;
    const token = newToken();
    const guest: Guest = { name: name.value, tokenHash: hashOf(token), seat: null };
    this.record.guests.push(guest);
    // A name is no proof, so the seat that bears it is only asked for.
    const occupants = this.table?.timeline.outcome === null ? this.table.timeline.occupants : [];
    const own = occupants.findIndex((occupant) => sameName(ownerOf(occupant) ?? '', guest.name));
    if (own >= 0 && !this.playerOf(own)) this.asking.set(guest, own);
    this.plan(this.record.plan);
    return accept({ guest, token });
  }

  /** A bot finishes their game. */
  remove(guest: Guest): Result<null> {
    const { table } = this;
    if (table && !table.timeline.outcome && guest.seat !== null && this.playerOf(guest.seat)) {
      const covered = table.seat(guest.seat, standInFor(guest.name));
      if (!covered.ok) return covered;
    }
    this.record.guests = this.record.guests.filter((other) => other !== guest);
    this.asking.delete(guest);
    this.plan(this.record.plan);
    return done;
  }

  plan(plan: Plan): void {
    this.record.plan = fitPlan(plan, this.names);
    this.changed();
  }

  sitOut({ name }: Guest, watching: boolean): void {
    const others = this.record.plan.watching.filter((other) => other !== name);
    this.plan({ ...this.record.plan, watching: watching ? [...others, name] : others });
  }

  /** Deals the planned game, and returns its id. */
  async deal(): Promise<Result<string>> {
    const setup = setupOf(this.record.plan, this.names);
    return setup.ok ? this.tables.create(setup.value) : setup;
  }

  /** Whether a table has one of the guests at it, or is a rematch of the one that they were watching. */
  belongsAt(table: Table): boolean {
    const hasGuest = everyoneAt(table).some((occupant) =>
      this.record.guests.some((guest) => isTheirs(occupant, guest)),
    );
    return hasGuest || (!!this.table?.timeline.outcome && company(this.table) === company(table));
  }

  /** Takes everyone to a table, and keeps it open. At a new one, each guest gets the seat that bears their name. */
  moveTo(id: string): Result<null> {
    if (this.table?.id === id) return done;
    const hold = this.tables.hold(id);
    if (!hold.ok) return hold;
    this.release();
    const { table } = hold.value;
    const { occupants } = table.timeline;
    if (this.record.table !== id) {
      for (const guest of this.record.guests) {
        const own = seatOrNull(occupants.findIndex((occupant) => isGuest(occupant, guest.name)));
        guest.seat = own ?? seatOrNull(occupants.findIndex((occupant) => isTheirs(occupant, guest)));
      }
    }
    this.table = table;
    this.record.table = id;

    const unwatch = table.watch(null, () => this.tableChanged());
    const discarded = (): void => this.gather();
    table.closed.addEventListener('abort', discarded);
    this.releaseTable = () => {
      table.closed.removeEventListener('abort', discarded);
      unwatch();
      hold.value.release();
    };
    this.tableChanged();
    return done;
  }

  /** Back to the lobby. */
  gather(): void {
    this.release();
    this.record.table = null;
    for (const guest of this.record.guests) guest.seat = null;
    this.changed();
  }

  ask(guest: Guest, seat: Seat | null): void {
    if (seat === null) this.asking.delete(guest);
    else this.asking.set(guest, seat);
    this.changed();
  }

  give(guest: Guest, seat: Seat): Result<null> {
    const { table } = this;
    if (!table) return noTable;
    if (table.timeline.outcome) return refuse('game-over', hostText.gameOver);
    if (guest.seat !== null && guest.seat !== seat)
      return refuse('seated', partyText.alreadySeated(guest.name));
    if (this.playerOf(seat) === guest) return done;
    const before = guest.seat;
    guest.seat = seat;
    const seated = table.seat(seat, { kind: 'guest', name: guest.name });
    if (!seated.ok) guest.seat = before;
    return seated;
  }

  /** Lets go of the table, but leaves it in the record. */
  release(): void {
    this.releaseTable();
    this.releaseTable = () => {};
    this.table = null;
    this.asking.clear();
  }

  /** The host may have given a seat to someone else. */
  private tableChanged(): void {
    const timeline = this.table?.timeline;
    for (const guest of this.record.guests) {
      if (guest.seat !== null && !isTheirs(timeline?.occupants[guest.seat], guest)) guest.seat = null;
      if (guest.seat !== null || timeline?.outcome) this.asking.delete(guest);
    }
    this.changed();
  }
}

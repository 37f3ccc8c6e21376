import type { Plan } from '@shared/contract/party';
import type { Occupant } from '@shared/contract/snapshot';
import type { TableSetup } from '@shared/contract/tables';
import type { Seat } from '@shared/games/types';
import { isGuest, isTheirs, ownerOf, standInFor } from '@shared/party';
import { accept, refuse, type Result } from '@shared/result';
import { hostText } from '@shared/text/host';
import { partyText } from '@shared/text/party';
import type { Table } from '../table/table';
import type { Tables } from '../table/tables';
import { hashOf, newToken } from '../web/tokens';
import { everyoneAt, queueIn, sameCompany } from './company';
import { occupantOf, spareFace, withFaces } from './faces';
import { MAX_GUESTS, MAX_REMEMBERED } from './limits';
import { fitPlan, fitRematch, runAfter, setupOf, type Crowd } from './lineup';
import { checkName, sameName } from './names';
import { attendanceOf, hasBeenAt, type Guest, type PartyRecord } from './record';

const done = accept(null);
const noTable = refuse('no-table', partyText.noTable);

const withoutPhones = (occupants: Occupant[]): Occupant[] => occupants.filter(({ kind }) => kind !== 'guest');
const namedIn = ({ occupants, series }: Plan): Occupant[] =>
  withoutPhones([...occupants, ...queueIn(series)]);
const seatOrNull = (index: number): Seat | null => (index < 0 ? null : index);

/** Who is at the party and where they sit. It knows nothing of the network, and calls `changed` after each change. */
export class Party {
  table: Table | null = null;
  /** The seats that guests have asked the host for. */
  readonly asking = new Map<Guest, Seat>();
  private readonly openedAt = Date.now();
  private wasOver = false;
  private releaseTable = (): void => {};

  constructor(
    readonly record: PartyRecord,
    private readonly tables: Tables,
    private readonly isHere: Crowd['isHere'],
    private readonly changed: () => void,
  ) {
    for (const guest of record.guests) guest.face ??= spareFace(guest.name, record.guests);
  }

  get crowd(): Crowd {
    return { guests: this.record.guests, isHere: this.isHere };
  }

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
    const atTable = this.table ? withoutPhones(everyoneAt(this.table)) : [];
    const name = checkName(typedName, this.names, [...namedIn(this.record.plan), ...atTable]);
    if (!name.ok) return name;
    const token = newToken();
    const face = spareFace(name.value, [...this.record.guests, ...namedIn(this.record.plan), ...atTable]);
    const guest: Guest = { name: name.value, tokenHash: hashOf(token), seat: null, face, run: 0 };
    this.record.guests.push(guest);
    // A name is no proof, so the seat that bears it is only asked for.
    const occupants = this.table?.timeline.outcome === null ? this.table.timeline.occupants : [];
    const own = occupants.findIndex((occupant) => sameName(ownerOf(occupant) ?? '', guest.name));
    if (own >= 0 && !this.playerOf(own)) this.asking.set(guest, own);
    this.refit();
    return accept({ guest, token });
  }

  /** A bot finishes their game: the one whose seat they borrowed, if any. */
  remove(guest: Guest, why: 'removed' | 'left'): Result<null> {
    const { table, record } = this;
    if (table && !table.timeline.outcome && guest.seat !== null && this.playerOf(guest.seat)) {
      const covered = table.seat(
        guest.seat,
        table.timeline.seating.formerBotOf(guest.seat) ?? standInFor(guest.name),
      );
      if (!covered.ok) return covered;
    }
    const { name, tokenHash } = guest;
    const removedUnder = why === 'removed' ? record.code : null;
    record.guests = record.guests.filter((other) => other !== guest);
    record.departed = [...record.departed, { name, tokenHash, removedUnder }].slice(-MAX_REMEMBERED);
    this.asking.delete(guest);
    this.refit();
    return done;
  }

  /** The host's change to the next game, which may not give a guest's name to anyone else. */
  propose(plan: Plan): Result<null> {
    const before = namedIn(this.record.plan).map(({ name }) => name);
    const twin = namedIn(plan).find(
      ({ name }) => !before.includes(name) && this.names.some((guest) => sameName(guest, name)),
    );
    if (twin) return refuse('name-taken', partyText.nameTaken(twin.name));
    this.plan(plan);
    return done;
  }

  plan(plan: Plan): void {
    this.record.plan = fitPlan(plan, this.crowd);
    this.table?.expect(attendanceOf(this.record));
    this.changed();
  }

  /** Fits the next game to the guests as they are now. */
  refit(): void {
    this.plan(this.record.plan);
  }

  reseat(setup: TableSetup, isFresh: boolean): TableSetup {
    const { guests, plan } = this.record;
    const occupants = isFresh
      ? fitRematch({ ...setup, watching: plan.watching }, this.crowd)
      : setup.occupants;
    return { ...setup, occupants: withFaces(occupants, guests) };
  }

  lendRemote(to: Guest | null): void {
    for (const guest of this.record.guests) guest.hasRemote = guest === to || undefined;
    this.changed();
  }

  sitOut({ name }: Guest, watching: boolean): void {
    const others = this.record.plan.watching.filter((other) => other !== name);
    this.plan({ ...this.record.plan, watching: watching ? [...others, name] : others });
  }

  /** Deals the planned game, and returns its id. */
  async deal(): Promise<Result<string>> {
    const setup = setupOf(this.record.plan, this.record.guests);
    // Seats change hands freely at a party, which in a rated game would be a loss.
    return setup.ok ? this.tables.create({ ...setup.value, rated: false }) : setup;
  }

  /**
   * Whether the party goes to a table just because the host has turned to it. It never leaves a game in play so,
   * and a name in an old save is not enough: the table must be its own, or have been dealt since it began.
   */
  follows(to: Table): boolean {
    const from = this.table;
    if (from && (!from.timeline.outcome || to.timeline.outcome)) return false;
    if (hasBeenAt(this.record, to.id)) return true;
    if (to.timeline.header.startedAt < this.openedAt) return false;
    const hasGuest = everyoneAt(to).some((occupant) => this.names.some((name) => isTheirs(occupant, name)));
    return hasGuest || (from !== null && sameCompany(from, to));
  }

  /** Takes everyone to a table, and keeps it open. At a new one, each guest gets the seat that bears their name. */
  moveTo(id: string): Result<null> {
    if (this.table?.id === id) return done;
    const hold = this.tables.hold(id);
    if (!hold.ok) {
      if (hold.error.code === 'no-such-table') this.forget(id);
      return hold;
    }
    this.release();
    const { table } = hold.value;
    const { occupants } = table.timeline;
    if (this.record.table !== id) {
      for (const guest of this.record.guests) {
        const own = seatOrNull(occupants.findIndex((occupant) => isGuest(occupant, guest.name)));
        guest.seat = own ?? seatOrNull(occupants.findIndex((occupant) => isTheirs(occupant, guest.name)));
        delete guest.setback;
      }
    }
    this.table = table;
    this.record.table = id;
    const earlier = this.record.visited.filter((other) => other.id !== id);
    this.record.visited = [...earlier, { id, game: table.timeline.game.id }].slice(-MAX_REMEMBERED);

    this.wasOver = table.timeline.outcome !== null;
    table.expect(attendanceOf(this.record));
    const unwatch = table.watch(null, () => this.tableChanged());
    const discarded = (): void => {
      this.gather();
      this.forget(id);
    };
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
    delete guest.setback;
    this.changed();
  }

  decline(guest: Guest): void {
    if (this.asking.delete(guest)) guest.setback = 'declined';
    this.changed();
  }

  /** Allowing an old request must not unseat someone who has since come to that seat. */
  dropRequests(isTaken: (seat: Seat) => boolean): void {
    for (const [guest, seat] of this.asking) {
      if (!isTaken(seat)) continue;
      this.asking.delete(guest);
      guest.setback = 'seatTaken';
    }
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
    const seated = table.seat(seat, occupantOf(guest));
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

  private forget(id: string): void {
    this.record.visited = this.record.visited.filter((other) => other.id !== id);
    this.changed();
  }

  /** The host may have given a seat to someone else. */
  private tableChanged(): void {
    const timeline = this.table?.timeline;
    for (const guest of this.record.guests) {
      if (guest.seat !== null && !isTheirs(timeline?.occupants[guest.seat], guest.name)) {
        guest.seat = null;
        guest.setback = 'lostSeat';
      }
      if (guest.seat === null && !timeline?.outcome) continue;
      this.asking.delete(guest);
      delete guest.setback;
    }
    if (timeline?.outcome && !this.wasOver) this.countGame();
    this.changed();
  }

  private countGame(): void {
    this.wasOver = true;
    for (const guest of this.record.guests) guest.run = runAfter(guest);
    this.record.plan = fitPlan(this.record.plan, this.crowd);
  }
}

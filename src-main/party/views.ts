import type { GuestParty, HostParty, Room } from '@shared/contract/party';
import type { Seat } from '@shared/games/types';
import { Absences } from './absences';
import type { Audience } from './audience';
import { queueIn } from './company';
import type { Door, Visitor } from './door';
import { queueOf } from './lineup';
import type { PartyNetwork } from './network';
import { outlooksAt } from './outlook';
import type { Party } from './party';
import { lengthOf } from './remote-plan';
import { standingOf } from './standing';

/** What the host and each phone may know of a party. */
export class PartyViews {
  readonly absences = new Absences();

  constructor(
    private readonly party: Party,
    private readonly door: Door,
    private readonly audience: Audience,
    private readonly network: PartyNetwork,
    private readonly isTelevised: () => boolean,
  ) {}

  /** Null for the moment in which a guest is off the list but not yet shown out. */
  forPhone({ guest, outside }: Visitor, room = this.room(), outlookOf = this.outlooks()): GuestParty | null {
    if (!guest) return outside;
    if (!this.party.record.guests.includes(guest)) return null;
    return {
      status: 'inside',
      name: guest.name,
      standing: standingOf(guest, this.party, room),
      outlook: outlookOf(guest),
      ballots: this.audience.ballotsOf(guest),
      room,
    };
  }

  outlooks(): ReturnType<typeof outlooksAt> {
    return outlooksAt(this.party);
  }

  forHost(room = this.room()): HostParty {
    const { addresses } = this.network;
    const { code, port, plan, address: picked, departed, visited, table } = this.party.record;
    return {
      ...room,
      code,
      codeHidden: this.party.record.codeHidden ?? false,
      port,
      addresses,
      address: (addresses.find((one) => one.address === picked) ?? addresses[0])?.address ?? null,
      reached: this.door.reached,
      plan,
      polls: this.audience.polls,
      lastTable: table === null ? (visited.at(-1) ?? null) : null,
      codeKnownTo: departed.filter(({ removedUnder }) => removedUnder === code).map(({ name }) => name),
    };
  }

  room(): Room {
    const { record, table, asking } = this.party;
    const { game, occupants, watching, series } = record.plan;
    const connected = new Set([...this.door.visitors.values()].map(({ guest }) => guest));
    return {
      guests: record.guests.map((guest) => ({
        name: guest.name,
        face: guest.face,
        connected: connected.has(guest),
        seat: guest.seat,
        asking: asking.get(guest) ?? null,
      })),
      televised: this.isTelevised(),
      remote: record.guests.find(({ hasRemote }) => hasRemote)?.name ?? null,
      next: {
        game,
        occupants,
        watching,
        queue: queueOf(record.plan, record.guests),
        length: lengthOf(record.plan),
        match: series?.kind ?? 'single',
      },
      table: table && {
        id: table.id,
        game: table.timeline.game.id,
        occupants: [...table.timeline.occupants],
        over: table.timeline.outcome !== null,
        openSeats: this.openSeats(),
        queue: queueIn(table.series),
      },
      absences: this.absent().map(({ graceEndsAt, ...absence }) => ({
        ...absence,
        graceMs: Math.max(0, graceEndsAt - Date.now()),
      })),
    };
  }

  /** The seats that a latecomer may ask for: the bots', and those whose phone is not here. */
  openSeats(): Seat[] {
    const timeline = this.party.table?.timeline;
    if (!timeline || timeline.outcome) return [];
    return timeline.seats.filter(
      (seat) => timeline.occupants[seat]?.kind !== 'person' && !this.door.isAttended(seat),
    );
  }

  absent(): ReturnType<Absences['update']> {
    return this.absences.update(this.party.table, (seat) => this.door.isAttended(seat));
  }
}

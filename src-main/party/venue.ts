import type { GuestParty, HostParty, NetworkAddress, Room } from '@shared/contract/party';
import { CLOSED_FOR_GOOD } from '@shared/contract/socket';
import type { GameId, Seat } from '@shared/games/types';
import { accept, type Result } from '@shared/result';
import { partyText } from '@shared/text/party';
import type { Basics, Caller, Connection } from '../service/service';
import type { Tables } from '../table/tables';
import { lanBind, reachableAddresses } from '../web/addresses';
import type { WebServer } from '../web/server';
import { Absences } from './absences';
import { Door, type Visitor } from './door';
import { emptyPlan, queueOf } from './lineup';
import { listenNear, preferredPort } from './listen';
import { Party } from './party';
import type { Guest, PartyFile, PartyRecord } from './record';
import { CodeCheck, newCode } from './room-code';

/** The host may switch on Wi-Fi or a hotspot after inviting. */
const ADDRESS_CHECK_MS = 3000;

export interface VenueServices extends Pick<Basics, 'notify' | 'tellHosts'> {
  tables: Tables;
  file: PartyFile;
  connect(caller: Caller): Connection;
  isTelevised(): boolean;
}

export const newRecord = (game: GameId): PartyRecord => ({
  port: preferredPort(),
  code: newCode(),
  address: null,
  guests: [],
  table: null,
  plan: emptyPlan(game),
  savedAt: 0,
});

/** A party that is on: it listens, saves every change, and tells the host and each phone what they may know. */
export class Venue {
  readonly party: Party;
  readonly door: Door;
  readonly codeCheck = new CodeCheck();
  readonly absences = new Absences();
  /** Joins by their nonces, so that one sent twice makes one guest. */
  readonly joins = new Map<string, { guest: Guest; token: string }>();
  private server: WebServer | null = null;
  private addresses: NetworkAddress[] = [];
  private addressCheck?: NodeJS.Timeout;
  private reached = false;
  private readonly last = { saved: '', room: '', host: '' };

  constructor(
    record: PartyRecord,
    private readonly services: VenueServices,
  ) {
    this.party = new Party(record, services.tables, () => this.publish());
    this.door = new Door(this.party, services.connect, {
      arrived: (visitor) => {
        this.reached = true;
        this.publish();
        this.greet(visitor);
      },
      left: () => this.publish(),
    });
  }

  async open(): Promise<Result<null>> {
    const { party } = this;
    const { record } = party;
    const bind = lanBind();
    const listening = await listenNear(record.port, { bind, admit: (knock) => this.door.admit(knock) });
    if (!listening.ok) return listening;
    if (listening.value.port !== record.port && record.guests.length > 0) {
      // A browser keeps a token for one address and port, so none of them can be shown here.
      this.services.notify(partyText.portMoved(record.port));
      record.guests = [];
      party.plan(record.plan);
    }
    record.port = listening.value.port;
    if (record.table && !party.moveTo(record.table).ok) party.gather();

    this.server = listening.value;
    const lookAround = (): void => {
      this.addresses = reachableAddresses(bind);
      this.publish();
    };
    this.addressCheck = setInterval(lookAround, ADDRESS_CHECK_MS);
    lookAround();
    return accept(null);
  }

  /** Phones keep trying to come back, unless the party has `ended`. */
  async close(ended: boolean): Promise<void> {
    const { server } = this;
    this.server = null;
    clearInterval(this.addressCheck);
    this.party.release();
    for (const { channel } of ended ? this.door.visitors.values() : []) {
      channel.send({ event: 'guest', data: { status: 'ended' } });
      channel.close(CLOSED_FOR_GOOD);
    }
    await server?.close();
  }

  dismiss(guest: Guest, status: 'removed' | 'outside'): Result<null> {
    const removed = this.party.remove(guest);
    if (!removed.ok) return removed;
    for (const [nonce, join] of this.joins) if (join.guest === guest) this.joins.delete(nonce);
    for (const visitor of this.door.tabsOf(guest)) {
      visitor.guest = null;
      visitor.channel.send({ event: 'guest', data: { status } });
    }
    return removed;
  }

  greet(visitor: Visitor, room = this.room()): void {
    visitor.channel.send({ event: 'guest', data: this.guestStatus(visitor, room) });
  }

  guestStatus({ guest }: Visitor, room = this.room()): GuestParty {
    return guest ? { status: 'inside', name: guest.name, room } : { status: 'outside' };
  }

  hostStatus(room = this.room()): HostParty {
    const { addresses, reached } = this;
    const { code, port, plan, address: picked } = this.party.record;
    const address = (addresses.find((one) => one.address === picked) ?? addresses[0])?.address ?? null;
    return { ...room, code, port, addresses, address, reached, televised: this.services.isTelevised(), plan };
  }

  /** The seats that a latecomer may ask for: the bots', and those whose phone is not here. */
  openSeats(): Seat[] {
    const timeline = this.party.table?.timeline;
    if (!timeline || timeline.outcome) return [];
    return timeline.seats.filter(
      (seat) => timeline.occupants[seat]?.kind !== 'person' && !this.isAttended(seat),
    );
  }

  /** Called at every move too, so it saves and sends only what differs. */
  publish(): void {
    if (!this.server) return;
    this.save();
    // Allowing an old request must not unseat someone who has since come back.
    for (const [guest, seat] of this.party.asking) if (this.isAttended(seat)) this.party.asking.delete(guest);
    const room = this.room();
    const timeless = { ...room, absences: [] };
    const roomKey = JSON.stringify([timeless, this.absent()]);
    const hostKey = JSON.stringify([roomKey, this.hostStatus(timeless)]);
    if (hostKey !== this.last.host) this.services.tellHosts({ event: 'party', data: this.hostStatus(room) });
    if (roomKey !== this.last.room)
      for (const visitor of this.door.visitors.values()) if (visitor.guest) this.greet(visitor, room);
    Object.assign(this.last, { room: roomKey, host: hostKey });
  }

  private isAttended(seat: Seat): boolean {
    const guest = this.party.playerOf(seat);
    return guest !== undefined && this.door.tabsOf(guest).length > 0;
  }

  private absent(): ReturnType<Absences['update']> {
    return this.absences.update(this.party.table, (seat) => this.isAttended(seat));
  }

  private room(): Room {
    const { record, table, asking, names } = this.party;
    const { game, occupants, watching } = record.plan;
    const connected = new Set([...this.door.visitors.values()].map(({ guest }) => guest));
    return {
      guests: record.guests.map((guest) => ({
        name: guest.name,
        connected: connected.has(guest),
        seat: guest.seat,
        asking: asking.get(guest) ?? null,
      })),
      next: { game, occupants, watching, queue: queueOf(record.plan, names) },
      table: table && {
        id: table.id,
        game: table.timeline.game.id,
        occupants: [...table.timeline.occupants],
        over: table.timeline.outcome !== null,
        openSeats: this.openSeats(),
      },
      absences: this.absent().map(({ graceEndsAt, ...absence }) => ({
        ...absence,
        graceMs: Math.max(0, graceEndsAt - Date.now()),
      })),
    };
  }

  /** A party that cannot be saved goes on, since only its return after a crash is at stake. */
  private save(): void {
    const { record } = this.party;
    const key = JSON.stringify(record);
    if (key === this.last.saved) return;
    this.last.saved = key;
    const saved = this.services.file.update(() => ({ ...record, savedAt: Date.now() }));
    if (!saved.ok) this.services.notify(partyText.notSaved(saved.error.message));
  }
}

import { CLOSED_FOR_GOOD } from '@shared/contract/socket';
import { accept, refuse, type Result } from '@shared/result';
import { familyText } from '@shared/text/family';
import { partyText } from '@shared/text/party';
import type { Basics, Caller, Connection } from '../service/service';
import type { Tables } from '../table/tables';
import { findRude } from '../vetting/rude';
import { Announcer } from './announcer';
import { Audience } from './audience';
import { Batch } from './batch';
import { Door } from './door';
import { Hiding } from './hiding';
import { EveningKeeper } from './evening';
import { PartyNetwork } from './network';
import { Party } from './party';
import { Reactions } from './reactions';
import { recordSaver, type Guest, type PartyFile, type PartyRecord } from './record';
import { CodeCheck } from './room-code';
import { PartyViews } from './views';

export interface PartyServices extends Pick<Basics, 'notify' | 'settings' | 'tellHosts'> {
  tables: Tables;
  file: PartyFile;
  connect(caller: Caller): Connection;
  isTelevised(): boolean;
}

/** A party that is on: it ties the guests to the network, the disk and the screens. */
export class LiveParty {
  readonly party: Party;
  readonly door: Door;
  readonly views: PartyViews;
  readonly audience: Audience;
  readonly reactions: Reactions;
  readonly hiding: Hiding;
  /** Publishes a change that can wait for others like it. */
  readonly later = new Batch(() => this.publish());
  readonly codeCheck = new CodeCheck();
  /** Joins by their nonces, so that one sent twice makes one guest. */
  readonly joins = new Map<string, { guest: Guest; token: string }>();
  private readonly network = new PartyNetwork(() => this.publish());
  private readonly announcer: Announcer;
  private readonly evening: EveningKeeper;
  private readonly save: (record: PartyRecord) => void;
  private isOpen = false;

  constructor(
    record: PartyRecord,
    private readonly services: PartyServices,
  ) {
    const isHere = (name: string): boolean => this.door.isHere(name);
    this.party = new Party(record, services.tables, isHere, () => this.publish());
    this.door = new Door(this.party, services.connect, () => this.publish());
    this.audience = new Audience(this.party, () => this.publish());
    this.hiding = new Hiding(this.party, services.tables, () => this.publish());
    this.reactions = new Reactions((data) => services.tellHosts({ event: 'reactions', data }));
    this.views = new PartyViews(this.party, this.door, this.audience, this.network, services.isTelevised);
    this.announcer = new Announcer(this.views, this.door, services.tellHosts);
    this.evening = new EveningKeeper(this.party, this.audience, this.door, services.tellHosts);
    this.save = recordSaver(services.file, services.notify);
  }

  async open(): Promise<Result<null>> {
    const { party } = this;
    const { record } = party;
    const port = await this.network.listen(record.port, (request) => this.door.admit(request));
    if (!port.ok) return port;
    if (port.value !== record.port && record.guests.length > 0) {
      // A browser keeps a token for one address and port, so none of them can be shown here.
      this.services.notify(partyText.portMoved(record.port));
      record.guests = [];
      party.refit();
    }
    record.port = port.value;
    if (record.table && !party.moveTo(record.table).ok) party.gather();
    this.isOpen = true;
    this.publish();
    return accept(null);
  }

  /** Phones keep trying to come back, unless the party has `ended`. */
  async close(ended: boolean): Promise<void> {
    this.later.flush();
    if (ended) {
      this.evening.leaveTable();
      this.evening.announce();
    }
    this.isOpen = false;
    this.audience.stop();
    this.reactions.stop();
    this.party.release();
    for (const { channel } of ended ? this.door.visitors.values() : []) {
      channel.send({ event: 'guest', data: { status: 'ended' } });
      channel.close(CLOSED_FOR_GOOD);
    }
    await this.network.close();
  }

  join(name: string): ReturnType<Party['join']> {
    const isRefused = this.services.settings.current.family && findRude(name) !== undefined;
    return isRefused ? refuse('rude', familyText.rudeName) : this.party.join(name);
  }

  dismiss(guest: Guest, why: 'removed' | 'left'): Result<null> {
    const removed = this.party.remove(guest, why);
    if (!removed.ok) return removed;
    for (const [nonce, join] of this.joins) if (join.guest === guest) this.joins.delete(nonce);
    this.door.showOut(guest, { status: why === 'removed' ? 'removed' : 'outside' });
    this.publish();
    return removed;
  }

  /** Called after any change, and at every move. */
  publish(): void {
    if (!this.isOpen) return;
    this.party.dropRequests((seat) => this.door.isAttended(seat));
    this.audience.update();
    this.evening.update();
    this.save(this.party.record);
    this.announcer.announce();
    this.evening.announce();
  }
}

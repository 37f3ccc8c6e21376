import type { RequestName } from '@shared/contract';
import { guestParams } from '@shared/contract/party';
import { CLOSED_FOR_ANOTHER_TAB } from '@shared/contract/socket';
import { refuse, type Result } from '@shared/result';
import { partyText } from '@shared/text/party';
import type { Caller, Connection } from '../service/service';
import { Allowance } from '../web/allowance';
import type { Channel } from '../web/channel';
import type { Knock, WebOptions } from '../web/server';
import { hashOf } from '../web/tokens';
import { MAX_STRANGERS, MAX_STRANGERS_PER_ADDRESS, MAX_TABS, REPLAYS } from './limits';
import type { Party } from './party';
import type { Guest } from './record';

const FOR_STRANGERS: readonly string[] = ['party.me', 'party.join', 'table.leave'] satisfies RequestName[];
const FOR_GUESTS: readonly string[] = [
  ...Object.keys(guestParams),
  ...([
    'table.watch',
    'table.leave',
    'table.act',
    'table.draft',
    'table.advise',
    'table.replay',
  ] satisfies RequestName[]),
];

/** One socket. It is a stranger's until it joins or shows a token. */
export interface Visitor {
  guest: Guest | null;
  from: string;
  channel: Channel;
}

export interface DoorEvents {
  arrived(visitor: Visitor): void;
  left(): void;
}

/** Lets phones in, and decides what each may ask and see. */
export class Door {
  readonly visitors = new Map<Caller, Visitor>();
  private readonly replays = new WeakMap<Guest, Allowance>();
  private readonly advice = new WeakMap<Guest, Promise<unknown>>();

  constructor(
    private readonly party: Party,
    private readonly connect: (caller: Caller) => Connection,
    private readonly events: DoorEvents,
  ) {}

  tabsOf(guest: Guest | null): Visitor[] {
    return [...this.visitors.values()].filter((visitor) => visitor.guest === guest);
  }

  admit({ token, from }: Knock): ReturnType<WebOptions['admit']> {
    const hash = hashOf(token);
    const guest = this.party.record.guests.find(({ tokenHash }) => tokenHash === hash) ?? null;
    const strangers = guest ? [] : this.tabsOf(null);
    if (strangers.length >= MAX_STRANGERS) return 503;
    if (strangers.filter((other) => other.from === from).length >= MAX_STRANGERS_PER_ADDRESS) return 429;
    return (channel) => this.open({ guest: null, from, channel }, guest);
  }

  /** A guest's oldest socket makes way, since it is most often one that a sleeping phone left behind. */
  identify(visitor: Visitor, guest: Guest): void {
    for (const old of this.tabsOf(guest).slice(0, 1 - MAX_TABS)) {
      old.guest = null;
      old.channel.close(CLOSED_FOR_ANOTHER_TAB);
    }
    visitor.guest = guest;
  }

  private open(visitor: Visitor, guest: Guest | null): Connection {
    const caller = this.callerFor(visitor);
    const connection = this.connect(caller);
    if (guest) this.identify(visitor, guest);
    this.visitors.set(caller, visitor);
    this.events.arrived(visitor);
    return {
      request: (name, params) => this.ration(visitor.guest, name, () => connection.request(name, params)),
      close: () => {
        this.visitors.delete(caller);
        connection.close();
        this.events.left();
      },
    };
  }

  private callerFor(visitor: Visitor): Caller {
    const { party } = this;
    const mayOpen = (id: string): boolean => visitor.guest !== null && party.table?.id === id;
    return {
      isHost: false,
      send: (event) => visitor.channel.send(event),
      mayCall: (name) => (visitor.guest ? FOR_GUESTS : FOR_STRANGERS).includes(name),
      mayOpen,
      holds: (table, viewer) =>
        mayOpen(table.id) && (viewer === null || party.playerOf(viewer) === visitor.guest),
    };
  }

  /** Keeps one guest from taking the time that the bots and the other phones need. */
  private async ration(
    guest: Guest | null,
    name: unknown,
    request: () => Promise<Result<unknown>>,
  ): Promise<Result<unknown>> {
    if (guest && name === 'table.replay') {
      const allowance = this.replays.get(guest) ?? new Allowance(REPLAYS);
      this.replays.set(guest, allowance);
      if (!allowance.spend()) return refuse('too-fast', partyText.tooFast);
    }
    if (!guest || name !== 'table.advise') return request();
    const inTurn = (this.advice.get(guest) ?? Promise.resolve()).then(request);
    this.advice.set(guest, inTurn);
    return inTurn;
  }
}

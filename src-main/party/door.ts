import type { RequestName } from '@shared/contract';
import { guestParams, type Outside } from '@shared/contract/party';
import { remoteParams } from '@shared/contract/remote';
import { CLOSED_FOR_ANOTHER_TAB } from '@shared/contract/socket';
import type { Seat } from '@shared/games/types';
import { refuse, type Result } from '@shared/result';
import { partyText } from '@shared/text/party';
import type { Caller, Connection } from '../service/service';
import { Allowance } from '@shared/allowance';
import type { Channel } from '../web/channel';
import type { SocketRequest, WebOptions } from '../web/server';
import { hashOf } from '../web/tokens';
import { MAX_STRANGERS, MAX_STRANGERS_PER_ADDRESS, MAX_TABS, REPLAYS } from './limits';
import { Pacer } from './pacer';
import type { Party } from './party';
import type { Guest } from './record';

const FOR_STRANGERS: readonly string[] = ['party.me', 'party.join', 'table.leave'] satisfies RequestName[];
const FOR_GUESTS: readonly string[] = [
  ...Object.keys(guestParams),
  ...([
    'party.evening',
    'table.watch',
    'table.leave',
    'table.act',
    'table.draft',
    'table.advise',
    'table.replay',
  ] satisfies RequestName[]),
];

const FOR_THE_REMOTE: readonly string[] = [...FOR_GUESTS, ...Object.keys(remoteParams)];

const requestsOf = (guest: Guest | null): readonly string[] =>
  guest?.hasRemote ? FOR_THE_REMOTE : guest ? FOR_GUESTS : FOR_STRANGERS;

/** One socket. It is a stranger's until it joins or shows a token. */
export interface Visitor {
  guest: Guest | null;
  /** What it is told while it is no guest's. */
  outside: Outside;
  from: string;
  channel: Channel;
}

/** Lets phones in, and decides what each may ask and see. */
export class Door {
  readonly visitors = new Map<Caller, Visitor>();
  /** Whether any phone has got through. */
  reached = false;
  private readonly pacers = new WeakMap<Guest | Visitor, Pacer>();
  private readonly replays = new WeakMap<Guest, Allowance>();
  private readonly advice = new WeakMap<Guest, Promise<unknown>>();

  constructor(
    private readonly party: Party,
    private readonly connect: (caller: Caller) => Connection,
    private readonly changed: () => void,
  ) {}

  tabsOf(guest: Guest | null): Visitor[] {
    return [...this.visitors.values()].filter((visitor) => visitor.guest === guest);
  }

  isHere(name: string): boolean {
    return [...this.visitors.values()].some(({ guest }) => guest?.name === name);
  }

  isAttended(seat: Seat): boolean {
    const guest = this.party.playerOf(seat);
    return guest !== undefined && this.tabsOf(guest).length > 0;
  }

  admit({ token, from }: SocketRequest): ReturnType<WebOptions['admit']> {
    const hash = hashOf(token);
    const guest = this.party.record.guests.find(({ tokenHash }) => tokenHash === hash) ?? null;
    const strangers = guest ? [] : this.tabsOf(null);
    if (strangers.length >= MAX_STRANGERS) return 503;
    if (strangers.filter((other) => other.from === from).length >= MAX_STRANGERS_PER_ADDRESS) return 429;
    const outside: Outside = token && !guest ? this.whyOutside(hash) : { status: 'outside' };
    return (channel) => this.open({ guest: null, outside, from, channel }, guest);
  }

  /** A guest's oldest socket makes way, since it is most often one that a sleeping phone left behind. */
  identify(visitor: Visitor, guest: Guest): void {
    for (const old of this.tabsOf(guest).slice(0, 1 - MAX_TABS)) {
      old.channel.close(CLOSED_FOR_ANOTHER_TAB);
      old.guest = null;
    }
    visitor.guest = guest;
  }

  showOut(guest: Guest, outside: Outside): void {
    for (const visitor of this.tabsOf(guest)) Object.assign(visitor, { guest: null, outside });
  }

  private whyOutside(hash: string): Outside {
    const departed = this.party.record.departed.find(({ tokenHash }) => tokenHash === hash);
    if (!departed) return { status: 'outside', lapsed: true };
    return { status: departed.removedUnder === null ? 'outside' : 'removed' };
  }

  private open(visitor: Visitor, guest: Guest | null): Connection {
    const caller = this.callerFor(visitor);
    const connection = this.connect(caller);
    if (guest) this.identify(visitor, guest);
    this.visitors.set(caller, visitor);
    this.reached = true;
    // A phone that wakes may be due a turn.
    this.party.refit();
    const ask: Connection['request'] = async (name, params) =>
      visitor.guest || FOR_STRANGERS.includes(String(name))
        ? connection.request(name, params)
        : refuse('forbidden', partyText.notAtParty);
    const close = async (): Promise<void> => {
      this.visitors.delete(caller);
      connection.close();
      this.changed();
    };
    return {
      request: (name, params) =>
        // A reaction costs next to nothing, and its sender's next move must not wait behind it.
        name === 'party.react'
          ? ask(name, params)
          : this.ration(visitor.guest, name, () => this.paced(visitor, () => ask(name, params))),
      // In its turn, so that the last words of a closing tab are still saved.
      close: () => void this.paced(visitor, close).catch(console.error),
    };
  }

  private paced<T>(visitor: Visitor, work: () => Promise<T>): Promise<T> {
    const asker = visitor.guest ?? visitor;
    const pacer = this.pacers.get(asker) ?? new Pacer();
    this.pacers.set(asker, pacer);
    return pacer.run(work);
  }

  private callerFor(visitor: Visitor): Caller {
    const { party } = this;
    const mayOpen = (id: string): boolean => visitor.guest !== null && party.table?.id === id;
    return {
      isHost: false,
      send: (event) => visitor.channel.send(event),
      mayCall: (name) => requestsOf(visitor.guest).includes(name),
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

import type { CheckedParams, HostEvent, Reply, RequestName } from '@shared/contract';
import type { Viewer } from '@shared/games/types';
import type { Result } from '@shared/result';
import type { Thinker } from '../bots/thinker';
import type { Notify } from '../storage/disk';
import type { SettingsStore } from '../storage/settings';
import type { Table } from '../table/table';

/** The other end of a connection: the window, a browser or a phone. */
export interface Caller {
  mayCall(name: RequestName): boolean;
  /** Whether it may have this table open at all, which is asked before the table is touched. */
  mayOpen(tableId: string): boolean;
  /** Whether it may see through, and act for, this viewer. */
  holds(table: Table, viewer: Viewer): boolean;
  /** Only hosts are told of settings and notices. */
  isHost: boolean;
  send(event: HostEvent): void;
}

export type Handlers = {
  [Name in RequestName]?: (
    params: CheckedParams<Name>,
    caller: Caller,
  ) => Result<Reply<Name>> | Promise<Result<Reply<Name>>>;
};

/** One area of the contract. */
export interface Service {
  handlers: Handlers;
  disconnected?(caller: Caller): void;
  close?(): void | Promise<void>;
}

/** What every service may use. */
export interface Basics {
  home: string;
  settings: SettingsStore;
  thinker: Thinker;
  notify: Notify;
  tellHosts(event: HostEvent): void;
}

export interface Connection {
  request(name: unknown, params: unknown): Promise<Result<unknown>>;
  close(): void;
}

/** The host's own screen: it may do anything, but sees only the public view and the seats of the people at it. */
export function hostCaller(send: Caller['send']): Caller {
  return {
    isHost: true,
    send,
    mayCall: () => true,
    mayOpen: () => true,
    holds: (table, viewer) => viewer === null || table.timeline.occupants[viewer]?.kind === 'person',
  };
}

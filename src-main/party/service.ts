import type { Basics, Caller, Connection, Service } from '../host/service';
import type { Tables } from '../table/tables';

export function partyService(
  _basics: Basics,
  _tables: Tables,
  _connect: (caller: Caller) => Connection,
): Service {
  return { handlers: {} };
}

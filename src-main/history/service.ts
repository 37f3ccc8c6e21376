import type { Basics, Service } from '../host/service';
import type { TableStore } from '../storage/table-store';
import type { Tables } from '../table/tables';

export function historyService(_basics: Basics, _tables: Tables, _store: TableStore): Service {
  return { handlers: {} };
}

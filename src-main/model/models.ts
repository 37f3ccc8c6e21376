import type { ServerStatus } from '@shared/contract/models';
import type { TrustOf } from './consultant';
import { ModelLink } from './link';
import { addressForTables, isLoopback, type Whereabouts } from './ollama/address';
import { listChatModels } from './ollama/catalogue';
import { PATIENCE } from './patience';
import { Queue } from './queue';
import { withDeadline } from './waiting';

export interface ModelsOptions {
  /** As Settings has it now. */
  address(): string;
  trustOf: TrustOf;
  notify(message: string): void;
}

const serverAt = (address: string | null) => ({
  address,
  queue: new Queue(),
  links: new Map<string, ModelLink>(),
});

/** The links to every model, with one queue for the server. It follows the address in the settings as that changes. */
export class Models {
  private server = serverAt(null);
  private readonly closed = new AbortController();

  constructor(private readonly options: ModelsOptions) {}

  get whereabouts(): Whereabouts {
    return addressForTables(this.options.address(), process.env.OLLAMA_HOST);
  }

  async status(): Promise<ServerStatus> {
    const { whereabouts } = this;
    const { address } = whereabouts;
    const models =
      address &&
      (await withDeadline(PATIENCE.lookUp, this.closed.signal, ({ signal }) =>
        listChatModels(address, signal),
      ).catch(() => null));
    return {
      ...whereabouts,
      state: models ? 'running' : address ? 'absent' : 'bad-address',
      remote: address !== null && !isLoopback(address),
      models: models || [],
    };
  }

  linkTo(model: string): ModelLink {
    const { address } = this.whereabouts;
    if (address !== this.server.address) {
      this.releaseAll();
      this.server = serverAt(address);
    }
    const { queue, links } = this.server;
    const link = links.get(model) ?? new ModelLink(address, model, { ...this.options, queue });
    links.set(model, link);
    return link;
  }

  close(): void {
    this.closed.abort();
    this.releaseAll();
  }

  private releaseAll(): void {
    for (const link of this.server.links.values()) link.release();
  }
}

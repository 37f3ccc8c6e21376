import { ModelLink } from './link';
import { addressForTables, type Whereabouts } from './ollama/address';
import { Queue } from './waiting';

export interface SwitchboardOptions {
  settings(): { ollamaHost: string; judgeModel: string };
  notify(message: string): void;
}

/** One link for each model, and one queue for each server. It follows the address in the settings as that changes. */
export class Switchboard {
  private server = {
    address: null as string | null,
    queue: new Queue(),
    links: new Map<string, ModelLink>(),
  };

  constructor(readonly options: SwitchboardOptions) {}

  get whereabouts(): Whereabouts {
    return addressForTables(this.options.settings().ollamaHost, process.env.OLLAMA_HOST);
  }

  linkTo(model: string): ModelLink {
    const { address } = this.whereabouts;
    if (address !== this.server.address) {
      this.close();
      this.server = { address, queue: new Queue(), links: new Map() };
    }
    const { queue, links } = this.server;
    const link = links.get(model) ?? new ModelLink(address, model, { queue, notify: this.options.notify });
    links.set(model, link);
    return link;
  }

  close(): void {
    for (const link of this.server.links.values()) link.release();
  }
}

import { ModelLink } from './link';
import { addressForTables, type Whereabouts } from './ollama/address';
import { Queue } from './waiting';

export interface SwitchboardOptions {
  settings(): { ollamaHost: string; judgeModel: string };
  notify(message: string): void;
}

/** Each has a link of its own, since a model can be too slow for the editor's desk and still quick enough for a seat. */
type Job = 'seat' | 'desk';

const serverAt = (address: string | null) => ({
  address,
  queue: new Queue(),
  links: new Map<string, Record<Job, ModelLink>>(),
});

/** The links to every model, with one queue for the server. It follows the address in the settings as that changes. */
export class Switchboard {
  private server = serverAt(null);

  constructor(readonly options: SwitchboardOptions) {}

  get whereabouts(): Whereabouts {
    return addressForTables(this.options.settings().ollamaHost, process.env.OLLAMA_HOST);
  }

  linkTo(model: string, job: Job = 'seat'): ModelLink {
    const { address } = this.whereabouts;
    if (address !== this.server.address) {
      this.close();
      this.server = serverAt(address);
    }
    const { queue, links } = this.server;
    const around = { queue, notice: { given: false }, notify: this.options.notify };
    const pair = links.get(model) ?? {
      seat: new ModelLink(address, model, around),
      desk: new ModelLink(address, model, around),
    };
    links.set(model, pair);
    return pair[job];
  }

  close(): void {
    for (const pair of this.server.links.values()) for (const link of Object.values(pair)) link.release();
  }
}

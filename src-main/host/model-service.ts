import { accept } from '@shared/result';
import { Players } from '../bots/players';
import type { Models } from '../model/models';
import type { Basics, Service } from '../service/service';

export interface ModelService extends Service {
  players: Players;
  /** For other services that put questions to a model. */
  models(): Promise<Models>;
}

/** Nothing that talks to Ollama is loaded until a seat, the editor's desk or a screen asks for it. */
export function modelService(basics: Basics): ModelService {
  const { settings, thinker, notify, tellHosts } = basics;
  const desk = (): string => settings.current.judgeModel;
  async function start() {
    const [{ Models }, { Downloads }, { ModelSeats }, { Auditions }] = await Promise.all([
      import('../model/models'),
      import('../model/downloads'),
      import('../bots/assisted/model-seats'),
      import('../audition/auditions'),
    ]);
    const auditions = new Auditions(basics);
    const models = new Models({
      address: () => settings.current.ollamaHost,
      trustOf: auditions.cards.trustOf,
      notify,
    });
    return {
      models,
      auditions,
      seats: new ModelSeats(models, thinker, desk),
      downloads: new Downloads((data) => tellHosts({ event: 'modelPull', data })),
    };
  }
  let started: ReturnType<typeof start> | undefined;
  const parts = () => (started ??= start());
  let tries = 0;
  let trying = new AbortController();

  return {
    players: new Players(thinker, { desk, seats: async () => (await parts()).seats }),
    models: async () => (await parts()).models,
    handlers: {
      async 'models.status'() {
        const { models, downloads, auditions } = await parts();
        const status = await models.status();
        return accept({
          ...status,
          models: status.models.map((model) => ({ ...model, card: auditions.cards.of(model.digest) })),
          pull: downloads.progress,
          audition: auditions.progress,
        });
      },
      async 'models.audition'({ model }) {
        const { models, auditions } = await parts();
        return auditions.hold(models.linkTo(model), model);
      },
      async 'models.try'({ model }) {
        trying.abort();
        const job = (trying = new AbortController());
        const { writeSample } = await import('../bots/theory/assisted/sample');
        const { models } = await parts();
        return writeSample(models, model, tries++, thinker, job.signal).finally(() => job.abort());
      },
      async 'models.pull'({ model }) {
        const { models, downloads } = await parts();
        return downloads.pull(models.whereabouts.address, model);
      },
      async 'models.cancel'({ job }) {
        if (job === 'try') trying.abort();
        else (await parts())[job === 'pull' ? 'downloads' : 'auditions'].cancel();
        return accept(null);
      },
    },
    async close() {
      trying.abort();
      const running = await started;
      running?.downloads.cancel();
      running?.auditions.cancel();
      running?.models.close();
    },
  };
}

import { accept } from '@shared/result';
import { builtInPlayers, type Players } from '../bots/players';
import type { Basics, Service } from '../service/service';

/** Nothing that talks to Ollama is loaded until a seat, the editor's desk or a screen asks for it. */
export function modelService({
  settings,
  thinker,
  notify,
  tellHosts,
}: Basics): Service & { players: Players } {
  async function start() {
    const [{ Switchboard }, { modelPlayers }, { Workshop }] = await Promise.all([
      import('../model/switchboard'),
      import('../model/players'),
      import('../model/workshop'),
    ]);
    const switchboard = new Switchboard({ settings: () => settings.current, notify });
    return {
      switchboard,
      players: modelPlayers(switchboard, thinker),
      workshop: new Workshop(switchboard, thinker, (data) => tellHosts({ event: 'modelPull', data })),
    };
  }
  let started: ReturnType<typeof start> | undefined;
  const parts = () => (started ??= start());

  const builtIn = builtInPlayers(thinker);
  const hasJudge = (game: string): boolean => game === 'scorpion' && settings.current.judgeModel !== '';

  return {
    players: {
      prepare(game, bots, closed) {
        if (hasJudge(game) || bots.some(({ model }) => model))
          parts().then(({ players }) => players.prepare(game, bots, closed), console.error);
      },
      decide: async (bot, ...rest) => (bot.model ? (await parts()).players : builtIn).decide(bot, ...rest),
      advise: async (question, errand) =>
        (hasJudge(errand.game) && !errand.builtInOnly ? (await parts()).players : builtIn).advise(
          question,
          errand,
        ),
    },
    handlers: {
      'models.status': async () => accept(await (await parts()).workshop.status()),
      'models.try': async ({ model }) => (await parts()).workshop.try(model),
      'models.pull': async ({ model }) => (await parts()).workshop.pull(model),
      'models.cancel': async ({ job }) => {
        (await parts()).workshop.cancel(job);
        return accept(null);
      },
    },
    async close() {
      const running = await started;
      running?.workshop.close();
      running?.switchboard.close();
    },
  };
}

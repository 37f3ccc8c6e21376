import { inlineThinker } from '@main/bots/thinker';
import { Host } from '@main/host/host';
import { addressForCommands } from '@main/model/ollama/address';
import { hostCaller } from '@main/service/service';
import type { HostEvent, Params, Reply, RequestName } from '@shared/contract';
import type { Trust } from '@shared/model-jobs';
import { OwnOllama } from '../../ollama/server';
import { PINNED_MODELS } from '../../ollama/weights';
import { cachePath } from '../../on-demand';

export interface Candidate {
  name: string;
  address: string | null;
}

export async function eachModel(
  names: string[],
  measure: (model: Candidate) => Promise<void>,
): Promise<void> {
  if (names.length === 0) {
    const pinned = Object.keys(PINNED_MODELS).join(', ');
    return console.log(`Not measured: pass --models with any that your Ollama has, or with ${pinned}.`);
  }
  const isOurs = (name: string): boolean => !process.env.OLLAMA_HOST && Object.hasOwn(PINNED_MODELS, name);
  const own = names.some(isOurs) ? await OwnOllama.start() : null;
  try {
    for (const name of names) {
      const server = isOurs(name) ? own : null;
      await server?.ensureModel(name);
      await measure({ name, address: addressForCommands(() => server?.host ?? '', process.env.OLLAMA_HOST) });
    }
  } finally {
    await own?.kill();
  }
}

/** The app on a data folder in the cache, so that a model is auditioned only once. */
export function openApp({ address }: Candidate, hear: (event: HostEvent) => void = () => {}) {
  const host = new Host({ home: cachePath('ollama', 'bench-home'), thinker: inlineThinker });
  host.basics.settings.change({ ollamaHost: address ?? '', pace: 'normal', judgeModel: '' });
  const connection = host.connect(hostCaller(hear));
  async function must<Name extends RequestName>(name: Name, params: Params<Name>): Promise<Reply<Name>> {
    const result = await connection.request(name, params);
    if (!result.ok) throw new Error(`${name}: ${result.error.message}`);
    return result.value as Reply<Name>;
  }
  return { must, close: () => host.close() };
}

/** What the model has earned, by an audition if it has had none. */
export async function trustIn(model: Candidate): Promise<Trust> {
  const app = openApp(model);
  const stored = async () =>
    (await app.must('models.status', {})).models.find(({ name }) => name === model.name)?.card;
  try {
    if (!(await stored())) await app.must('models.audition', { model: model.name });
    const card = await stored();
    if (!card) throw new Error(`${model.name} has no report card.`);
    console.log(
      `\n${model.name}, auditioned in ${Math.round(card.ms / 1000)} s: ${JSON.stringify(card.trust)}`,
    );
    return card.trust;
  } finally {
    await app.close();
  }
}

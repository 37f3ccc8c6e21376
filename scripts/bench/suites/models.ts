import { loadavg } from 'node:os';
import { join } from 'node:path';
import { addressForCommands } from '@main/model/ollama/address';
import { senseByModel } from '@main/model/play/judge';
import { createRandom } from '@shared/random';
import { readExamples, readHeadlines } from '../../headlines/examples';
import { OwnOllama } from '../../ollama/server';
import { PINNED_MODELS } from '../../ollama/weights';
import { consulting, nobody, type Consult } from '../models/asking';
import { measureJudge, measureSquare } from '../models/scorpion';
import { measureChains, measureVotes, tasksFrom } from '../models/theory';
import type { Suite } from '../suite';

const suite: Suite = async ({ models, norms, full, games = full ? 30 : 6, seed }) => {
  if (models.length === 0) {
    const pinned = Object.keys(PINNED_MODELS).join(', ');
    return console.log(`Not measured: pass --models with any that your Ollama has, or with ${pinned}.`);
  }
  const tasks = tasksFrom(norms);
  const pool = norms ? readHeadlines(join(norms, 'headlines.txt')) : readExamples().heldOut;
  const headlines = createRandom(seed)
    .shuffled(pool)
    .slice(0, 2 * games);
  const few = Math.ceil(games / 5);

  async function measure(name: string, consult: Consult): Promise<void> {
    const loaded = await consult((ask) => senseByModel(ask, ['Model', 'Wakes']));
    console.log(`\n${name}: first answer after ${(loaded.ms / 1000).toFixed(1)} s`);
    for (const part of [
      () => measureChains(consult, tasks, games, seed),
      () => measureJudge(consult, headlines, seed),
      () => measureVotes(consult, few, seed),
      () => measureSquare(consult, few, seed),
    ]) {
      const figures = { ...(await part()), 'load average': loadavg()[0]?.toFixed(1) };
      for (const [label, figure] of Object.entries(figures)) console.log(`  ${label.padEnd(40)}${figure}`);
    }
  }

  await measure('The built-in bot', nobody);
  const isOurs = (model: string): boolean => !process.env.OLLAMA_HOST && Object.hasOwn(PINNED_MODELS, model);
  const own = models.some(isOurs) ? await OwnOllama.start() : null;
  try {
    for (const model of models) {
      const server = isOurs(model) ? own : null;
      await server?.ensureModel(model);
      const address = addressForCommands(() => server?.host ?? '', process.env.OLLAMA_HOST);
      await measure(model, consulting(address, model));
    }
  } finally {
    await own?.kill();
  }
};
export default suite;

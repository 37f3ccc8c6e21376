import { loadavg } from 'node:os';
import { join } from 'node:path';
import { senseByModel } from '@main/bots/scorpion/assisted/judge';
import { createRandom } from '@shared/random';
import { readExamples, readHeadlines } from '../../headlines/examples';
import { consulting, nobody, type Consult } from '../models/asking';
import { eachModel } from '../models/each-model';
import { measureJudge, measurePaper } from '../models/scorpion';
import { measureVotes } from '../models/votes';
import type { Suite } from '../suite';

const suite: Suite = async ({ models, norms, lists, full, games = full ? 30 : 6, seed }) => {
  const pool = norms ? readHeadlines(join(norms, 'headlines.txt')) : readExamples().heldOut;
  const headlines = createRandom(seed)
    .shuffled(pool)
    .slice(0, 2 * games);
  const few = Math.ceil(games / 5);

  async function measure(name: string, consult: Consult): Promise<void> {
    const loaded = await consult((ask) => senseByModel(ask, 'Model Wakes'));
    console.log(`\n${name}: first answer after ${(loaded.ms / 1000).toFixed(1)} s`);
    for (const part of [
      () => measureJudge(consult, headlines, seed),
      () => measureVotes(consult, few, seed, lists),
      () => measurePaper(consult, seed),
    ]) {
      const figures = { ...(await part()), 'load average': loadavg()[0]?.toFixed(1) };
      for (const [label, figure] of Object.entries(figures)) console.log(`  ${label.padEnd(40)}${figure}`);
    }
  }

  if (models.length > 0) await measure('The built-in bot', nobody);
  await eachModel(models, ({ name, address }) => measure(name, consulting(address, name)));
};
export default suite;

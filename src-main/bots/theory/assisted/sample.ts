import type { SampleChain } from '@shared/contract/models';
import type { Task } from '@shared/games/theory/contract';
import { at } from '@shared/lists';
import { accept, type Result } from '@shared/result';
import { refusalFor } from '../../../model/fault';
import type { Models } from '../../../model/models';
import type { Thinker } from '../../thinker';
import { writeList } from './list';

/** With cards that the built-in bots do not know, since that is what a model is for. */
const SAMPLES: Task[] = [
  { keywords: ['Moon'], accomplices: ['A bento box', 'Frida Kahlo'], culprits: ['The banks'] },
  { keywords: ['Pyramid'], accomplices: ['A capybara', 'Pickleball'], culprits: ['Television'] },
  { keywords: ['Rain'], accomplices: ['Angkor Wat', 'Tiramisu'], culprits: ['Dentists'] },
];

/** For Settings: one list, who wrote each word, and the time. Null where it was cancelled. */
export async function writeSample(
  models: Models,
  name: string,
  seed: number,
  thinker: Thinker,
  signal: AbortSignal,
): Promise<Result<SampleChain | null>> {
  const link = models.linkTo(name);
  const order = { bot: 'punster', turn: 0, task: at(SAMPLES, seed % SAMPLES.length), seed };
  try {
    const started = performance.now();
    link.serve(signal);
    await link.ready(signal);
    const loaded = performance.now();
    const { result, answered, fault } = await link.interview({ signal }, (model) =>
      writeList(model, order, { thinker, signal }),
    );
    if (fault && answered === 0) throw fault;
    const cards = Object.values(order.task).flat();
    return accept({
      entries: result.words.map((text) => ({
        text,
        by: cards.includes(text) ? 'card' : result.own.includes(text) ? 'model' : 'graph',
      })),
      source: result.source,
      ms: performance.now() - loaded,
      loadMs: loaded - started,
    });
  } catch (error) {
    return signal.aborted ? accept(null) : refusalFor(error, name);
  }
}

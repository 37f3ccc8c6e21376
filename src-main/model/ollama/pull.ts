import type { PullProgress } from '@shared/contract/models';
import { sum } from '@shared/lists';
import { withDeadline } from '../waiting';
import { call } from './call';
import { locate } from './catalogue';

/** A download may take hours, so its deadline is for standing still. */
export function pull(
  address: string,
  model: string,
  stallMs: number,
  signal: AbortSignal,
  report: (progress: PullProgress) => void,
): Promise<void> {
  return withDeadline(stallMs, signal, async (deadline) =>
    call((await locate(address, deadline.signal)).address, deadline.signal, async (client) => {
      // Ollama counts each layer from zero.
      const layers = new Map<string, { completed: number; total: number }>();
      let before = '';
      for await (const { status, digest, completed = 0, total = 0 } of await client.pull({
        model,
        stream: true,
      })) {
        if (digest) layers.set(digest, { completed, total });
        const sumOf = (field: 'completed' | 'total'): number =>
          sum([...layers.values()].map((layer) => layer[field]));
        const progress = { model, completed: sumOf('completed'), total: sumOf('total') };
        const now = `${status} ${progress.completed}`;
        if (now === before) continue;
        before = now;
        deadline.renew();
        report(progress);
      }
    }),
  );
}

import { interview, type Interview } from './interview';
import { vet } from './ollama/catalogue';
import type { Ask } from './question';
import { Queue } from './waiting';

/** For the command line and the benchmark: one deadline for everything, loading included, and no memory. */
export function consultOnce<T>(
  address: string | null,
  model: string,
  ms: number,
  work: (ask: Ask) => Promise<T>,
): Promise<Interview<T>> {
  const totalMs = Math.max(0, ms);
  const ready = (signal: AbortSignal) => vet(address, model, signal);
  return interview({ ready, queue: new Queue(), requestMs: totalMs, totalMs }, work);
}

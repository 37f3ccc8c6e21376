import { CAUTIOUS } from '@shared/model-jobs';
import type { Consultant, TrustOf } from './consultant';
import { interview, type Interview } from './interview';
import { vet } from './ollama/catalogue';
import { Queue } from './queue';
import { withDeadline } from './waiting';

/** For the command line and the benchmark: one deadline for everything, loading included, and no memory. */
export function consultOnce<T>(
  address: string | null,
  model: string,
  ms: number,
  work: (model: Consultant) => Promise<T>,
  trustOf: TrustOf = () => CAUTIOUS,
): Promise<Interview<T>> {
  const requestMs = Math.max(0, ms);
  return withDeadline(requestMs, undefined, ({ signal }) => {
    const ready = () => vet(address, model, signal);
    return interview({ name: model, ready, trustOf, queue: new Queue(), requestMs, signal }, work);
  });
}

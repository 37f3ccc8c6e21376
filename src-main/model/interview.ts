import { CAUTIOUS } from '@shared/model-jobs';
import type { Consultant, TrustOf } from './consultant';
import { Fault } from './fault';
import type { Vetted } from './ollama/catalogue';
import type { Answer, Question } from './question';
import type { Queue } from './queue';
import { request } from './request';

export interface Terms {
  name: string;
  ready(): Promise<Vetted>;
  trustOf: TrustOf;
  queue: Queue;
  /** For one request, from its turn in the queue. */
  requestMs: number;
  /** Aborted with a `Fault`, it ends the answers; with anything else, the interview. */
  signal: AbortSignal;
  /** Gives way to the tables' turns. */
  canWait?: boolean;
}

export interface Interview<T> {
  result: T;
  answered: number;
  /** The latest thing that went wrong. */
  fault: Fault | null;
}

/**
 * Questions away from any table, whose asker reports what goes wrong. Nothing is remembered, and after a fault other
 * than a garbled reply `work` gets no more answers.
 */
export async function interview<T>(
  { name, ready, trustOf, queue, requestMs, signal, canWait = false }: Terms,
  work: (model: Consultant) => Promise<T>,
): Promise<Interview<T>> {
  let answered = 0;
  let fault: Fault | null = null;
  function note(error: unknown): null {
    if (!(error instanceof Fault)) throw error;
    fault = error;
    return null;
  }
  const model = await ready().catch(note);

  async function ask<Value>(question: Question<Value>): Promise<Answer<Value> | null> {
    if (!model || (fault && fault.kind !== 'garbled')) return null;
    async function put(stop: AbortSignal): Promise<Answer<Value> | null> {
      const answer = await request(model!, question, requestMs, stop);
      answered++;
      return answer;
    }
    return queue.run(signal, put, () => canWait).catch(note);
  }

  const result = await work({ name, ask, trust: model ? trustOf(model.digest) : CAUTIOUS });
  return { result, answered, fault };
}

import { Fault } from './fault';
import type { Vetted } from './ollama/catalogue';
import { complete } from './ollama/complete';
import type { Answer, Ask, Question } from './question';
import { withDeadline, type Queue } from './waiting';

export interface Terms {
  /** Called before the first question. */
  ready(signal: AbortSignal): Promise<Vetted>;
  /** Called as each question's turn comes; throws a fault to call it off. */
  check?(): void;
  queue: Queue;
  /** For one request, from its turn in the queue. */
  requestMs: number;
  /** For all of the interview, with its queueing and loading. */
  totalMs: number;
  signal?: AbortSignal;
}

export interface Interview<T> {
  result: T;
  answered: number;
  /** The latest thing that went wrong. */
  fault: Fault | null;
}

/** Lets `work` put questions to one model. After a fault other than a garbled reply, it gets no more answers. */
export function interview<T>(terms: Terms, work: (ask: Ask) => Promise<T>): Promise<Interview<T>> {
  return withDeadline(terms.totalMs, terms.signal, async ({ signal }) => {
    let model: Vetted | undefined;
    let answered = 0;
    let fault: Fault | null = null;

    async function ask<Value>(question: Question<Value>): Promise<Answer<Value> | null> {
      if (fault && fault.kind !== 'garbled') return null;
      try {
        const vetted = (model ??= await terms.ready(signal));
        const answer = await terms.queue.run(signal, () => {
          terms.check?.();
          return withDeadline(terms.requestMs, signal, (request) =>
            complete(vetted, question, request.signal),
          );
        });
        answered++;
        return answer;
      } catch (error) {
        if (terms.signal?.aborted || !(error instanceof Fault)) throw error;
        fault = error;
        return null;
      }
    }

    const result = await work(ask);
    return { result, answered, fault };
  });
}

import { refuse, type Refused } from '@shared/result';
import { faultText } from '@shared/text/models';

export type FaultKind = keyof typeof faultText;

/** Any way in which Ollama or a model can let us down. The message is for logs; players get `explain`. */
export class Fault extends Error {
  constructor(
    readonly kind: FaultKind,
    detail: string = kind,
  ) {
    super(detail);
  }

  explain(model: string): string {
    return faultText[this.kind](model);
  }
}

/** For a request that a model let down. Any other error is thrown on. */
export function refusalFor(error: unknown, model: string): Refused {
  if (!(error instanceof Fault)) throw error;
  return refuse(`model-${error.kind}`, error.explain(model));
}

import type { Trust } from '@shared/model-jobs';
import type { Ask } from './question';

/** A model, as the code that puts questions to it sees it. */
export interface Consultant {
  name: string;
  ask: Ask;
  trust: Trust;
}

/** What the model with this digest has earned. Some servers give no digest. */
export type TrustOf = (digest: string) => Trust;

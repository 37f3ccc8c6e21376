import { z } from 'zod';
import { RECOMMENDED_NAMES } from '../text/models';
import type { Source } from './snapshot';

export const modelNameSchema = z.string().trim().min(1).max(200);

export interface LocalModel {
  name: string;
  bytes: number;
}

export interface PullProgress {
  model: string;
  /** In bytes, over the layers that are known so far. */
  completed: number;
  total: number;
}

export interface OllamaStatus {
  state: 'running' | 'absent' | 'bad-address';
  /** Where the app looked; null for a bad address. */
  address: string | null;
  /** The address is not this computer's. */
  remote: boolean;
  /** `OLLAMA_HOST` names another machine, and was passed over. */
  ignoredVariable: boolean;
  /** The chat models that run on that machine itself. */
  models: LocalModel[];
  pull: PullProgress | null;
}

export interface SampleChain {
  entries: { text: string; by: 'card' | 'model' | 'graph' }[];
  source: Source;
  /** Time to write it, without the time to load the model. */
  ms: number;
  loadMs: number;
}

export const modelParams = {
  'models.status': z.object({}),
  'models.try': z.object({ model: modelNameSchema }),
  'models.pull': z.object({ model: z.enum(RECOMMENDED_NAMES) }),
  'models.cancel': z.object({ job: z.enum(['try', 'pull']) }),
};

export interface ModelReplies {
  'models.status': OllamaStatus;
  /** Null where it was cancelled, which a later try also does. */
  'models.try': SampleChain | null;
  /** Replies at the end: false where it was cancelled. */
  'models.pull': boolean;
  'models.cancel': null;
}

export interface ModelEvents {
  /** Null once the pull is over. */
  modelPull: PullProgress | null;
}

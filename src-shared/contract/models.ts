import { z } from 'zod';
import { RECOMMENDED_NAMES } from '../text/models';
import type { AuditionProgress, ReportCard } from './auditions';
import type { Source } from './snapshot';

export const modelNameSchema = z.string().trim().min(1).max(200);

export interface ListedModel {
  name: string;
  bytes: number;
  digest: string;
}

export interface LocalModel extends ListedModel {
  /** Null until it has had an audition. */
  card: ReportCard | null;
}

export interface PullProgress {
  model: string;
  /** In bytes, over the layers that are known so far. */
  completed: number;
  total: number;
}

export interface ServerStatus {
  state: 'running' | 'absent' | 'bad-address';
  /** Where the app looked; null for a bad address. */
  address: string | null;
  /** The address is not this computer's. */
  remote: boolean;
  /** `OLLAMA_HOST` names another machine, and was passed over. */
  ignoredVariable: boolean;
  /** The chat models that run on that machine itself. */
  models: ListedModel[];
}

export interface OllamaStatus extends ServerStatus {
  models: LocalModel[];
  pull: PullProgress | null;
  audition: AuditionProgress | null;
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
  'models.audition': z.object({ model: modelNameSchema }),
  'models.pull': z.object({ model: z.enum(RECOMMENDED_NAMES) }),
  'models.cancel': z.object({ job: z.enum(['try', 'pull', 'audition']) }),
};

export interface ModelReplies {
  'models.status': OllamaStatus;
  /** Null where it was cancelled, which a later try also does. */
  'models.try': SampleChain | null;
  /** Replies at the end: null where it was cancelled. */
  'models.audition': ReportCard | null;
  /** Replies at the end: false where it was cancelled. */
  'models.pull': boolean;
  'models.cancel': null;
}

export interface ModelEvents {
  /** Null once the pull is over. */
  modelPull: PullProgress | null;
  /** Null once the audition is over. */
  modelAudition: AuditionProgress | null;
}

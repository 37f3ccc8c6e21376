import { z } from 'zod';
import type { Evening } from '../evening';

/** For the host's screens and for guests. */
export const eveningParams = { 'party.evening': z.object({}) };

export interface EveningReplies {
  /** Empty where no party is on. */
  'party.evening': Evening;
}

export interface EveningEvents {
  /** Sent as it changes, so that a phone still has it once the party has ended. */
  evening: Evening;
}

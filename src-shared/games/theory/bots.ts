import { THEORY_BOT_TEXT } from '../../text/theory-bots';
import type { BotProfile } from '../types';

export const PERSONALITY_IDS = ['plain', 'punster', 'rambler', 'fan', 'scholar', 'paranoid'] as const;
export type PersonalityId = (typeof PERSONALITY_IDS)[number];

export const BOTS: readonly BotProfile[] = [
  ...PERSONALITY_IDS.map((id) => ({ id, ...THEORY_BOT_TEXT[id], listed: true })),
  ...(['default', 'random'] as const).map((id) => ({ id, ...THEORY_BOT_TEXT[id], listed: false })),
];

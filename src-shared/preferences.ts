import type { Settings } from './contract/settings';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

export const PACES = ['slow', 'normal', 'fast', 'instant'] as const;
export type Pace = (typeof PACES)[number];

/** How long a bot lingers over one move. */
export const BEAT_MS: Record<Pace, number> = { slow: 2000, normal: 1100, fast: 450, instant: 0 };

export const MAX_MUSIC = 10;

export const DEFAULT_SETTINGS: Settings = {
  name: '',
  theme: 'system',
  pace: 'normal',
  sound: true,
  music: 5,
  readAloud: false,
  tableTalk: true,
  family: false,
  ollamaHost: '',
  judgeModel: '',
  lastSetups: {},
};

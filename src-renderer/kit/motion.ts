import type { Pace } from '@shared/preferences';
import { useSettings } from '../stores/settings';

const SCALE: Record<Pace, number> = { slow: 1.5, normal: 1, fast: 0.55, instant: 0 };

const reduced = matchMedia('(prefers-reduced-motion: reduce)');

/** How long an animation of `baseMs` takes for this player. */
export const motionMs = (baseMs: number): number =>
  reduced.matches ? 0 : baseMs * SCALE[useSettings().values.pace];

import type { Pace } from '@shared/preferences';
import { useSettings } from '../stores/settings';

const SCALE: Record<Pace, number> = { slow: 1.5, normal: 1, fast: 0.55, instant: 0 };

const reduced = matchMedia('(prefers-reduced-motion: reduce)');

/** How long an animation of `baseMs` takes for this player. */
export const motionMs = (baseMs: number): number =>
  reduced.matches ? 0 : baseMs * SCALE[useSettings().values.pace];

const lifted = new WeakMap<HTMLElement, Animation>();

/** Keeps an element above its neighbours as it moves. With `zIndex` in the keyframes, every frame is painted anew. */
export function animateOnTop(
  element: HTMLElement,
  keyframes: Keyframe[],
  timing: KeyframeAnimationOptions,
): Animation {
  const animation = element.animate(keyframes, timing);
  lifted.set(element, animation);
  element.style.zIndex = '20';
  // A cancelled flight reports it late, when the next may have begun.
  const land = () => lifted.get(element) === animation && element.style.removeProperty('z-index');
  animation.finished.then(land, land);
  return animation;
}

import { nextTick, watch, type Ref } from 'vue';
import { animateOnTop, motionMs } from '@renderer/kit/motion';
import { playSound } from '@renderer/kit/sound';
import type { GeneralsView } from '@shared/games/generals/contract';
import type { Scene } from '../scene';

const FLIGHT_MS = 420;
const OWN_FLIGHT_MS = 220;

interface Pose {
  x: number;
  y: number;
  width: number;
  rotate: string;
}

function poseOf(element: HTMLElement): Pose {
  const { x, y, width, height } = element.getBoundingClientRect();
  const { rotate, scale } = getComputedStyle(element);
  return {
    x: x + width / 2,
    y: y + height / 2,
    width: element.offsetWidth * (parseFloat(scale) || 1),
    rotate,
  };
}

/** The cards that the last move or the deal shifted, in the order that a dealer's hand would move them. */
function sequenceOf({ last, position }: GeneralsView): string[] {
  const rows = [...position.bootCamp, ...position.recruits];
  return last ? [...last.placed.map(({ card }) => card), ...last.discards, ...rows] : rows;
}

/** Where a card that was not on show comes from. */
function sourceOf(card: string, { last, position }: GeneralsView): string | null {
  if (last?.placed.some((placed) => placed.paratrooper && placed.card === card))
    return `paratrooper-${last.seat}`;
  const drawn: string[] = last?.drawn ?? [...position.bootCamp, ...position.recruits];
  return drawn.includes(card) ? 'deck' : null;
}

/**
 * Flies each `[data-card]` from where it was to where it is, whatever moved it: a click, a bot, an undo or a
 * step through a replay. A card that was out of sight starts at its `[data-spot]`.
 */
export function useFlights(root: Readonly<Ref<HTMLElement | null>>, scene: Scene): void {
  const find = (selector: string) => [...(root.value?.querySelectorAll<HTMLElement>(selector) ?? [])];

  function fly(before: Map<string | undefined, Pose>, duration: number): void {
    const cards = find('[data-card]');
    // Asking each card would go through all of the page's animations once for each.
    for (const animation of document.getAnimations()) {
      const { target } = animation.effect as KeyframeEffect;
      if (cards.some((card) => card === target)) animation.cancel();
    }
    const sequence = sequenceOf(scene.view);
    const flights = cards
      .map((element) => ({ element, card: element.dataset.card ?? '', to: poseOf(element) }))
      .sort((one, other) => sequence.indexOf(one.card) - sequence.indexOf(other.card));

    let queue = 0;
    for (const { element, card, to } of flights) {
      const from = before.get(card) ?? before.get(sourceOf(card, scene.view) ?? card);
      const distance = from ? Math.hypot(from.x - to.x, from.y - to.y) : 0;
      if (!from || distance < 1) continue;
      const isTravelling = distance > to.width && sequence.includes(card);
      const delay = isTravelling ? queue : 0;
      const isPlaced = scene.view.last?.placed.some((placed) => placed.card === card);
      if (isTravelling) queue += duration * (isPlaced ? 0.8 : 0.25);
      const start = {
        translate: `${from.x - to.x}px ${from.y - to.y}px`,
        scale: from.width / to.width,
        rotate: from.rotate,
        opacity: before.has(card) ? 1 : 0,
      };
      const keyframes = [start, { opacity: 1, offset: 0.15 }, {}];
      const timing = { duration, delay, easing: 'cubic-bezier(0.3, 0, 0.2, 1)', fill: 'backwards' } as const;
      if (distance <= to.width) element.animate(keyframes, timing);
      else
        animateOnTop(element, keyframes, timing).onfinish = () =>
          playSound(before.has(card) ? 'place' : 'flip');
    }
  }

  const layout = () =>
    [scene.view.phase, scene.view.paratrooper, scene.armies.join('/'), scene.view.position.bootCamp].join(
      ' ',
    );

  watch([layout, () => scene.turn.stage], async ([now], [was, stageBefore]) => {
    if (now === was) return;
    const duration = motionMs(stageBefore === 'waiting' ? FLIGHT_MS : OWN_FLIGHT_MS);
    if (duration === 0) return playSound('place');
    const poses = find('[data-card], [data-spot]').map(
      (element) => [element.dataset.card ?? element.dataset.spot, poseOf(element)] as const,
    );
    await nextTick();
    fly(new Map(poses), duration);
  });
}

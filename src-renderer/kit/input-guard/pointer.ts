import { aimAt, isSame, SETTLE_MS, swallow, type Aim } from './aim';

/** How far, in pixels, the second half of a double click or tap strays from the first. */
const REACH = { mouse: 6, finger: 28 };
const PRESS_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'] as const;

interface Spot {
  x: number;
  y: number;
  reach: number;
  aim: Aim;
}

const isNear = (spot: Spot, { clientX, clientY }: MouseEvent): boolean =>
  Math.abs(clientX - spot.x) <= spot.reach && Math.abs(clientY - spot.y) <= spot.reach;

/**
 * When the thing under a pointer is replaced, an invisible shield covers that spot for a moment. It is a real
 * element, so the rest of the screen stays live, and a scripted player waits for it as for anything in its way.
 */
export function guardPointer(): { check(): void; hold(ms: number): void } {
  const shield = document.createElement('div');
  shield.className = 'input-shield';
  /** Where the mouse rests, or a finger has just been. */
  let resting: Spot | null = null;
  /** Where the latest press began, and what was there. */
  let pressed: Spot | null = null;
  let isDown = false;
  let isFresh = false;
  let isHeld = false;
  let isRefused = false;
  let freshTimer: ReturnType<typeof setTimeout> | undefined;
  let shieldTimer: ReturnType<typeof setTimeout> | undefined;

  function raise(place: string, ms: number): void {
    shield.style.cssText = place;
    if (!shield.isConnected) document.body.append(shield);
    clearTimeout(shieldTimer);
    shieldTimer = setTimeout(() => {
      isHeld = false;
      shield.remove();
    }, ms);
  }

  function aimUnder(x: number, y: number): Aim {
    return aimAt(document.elementsFromPoint(x, y).find((element) => element !== shield) ?? document.body);
  }

  function spotOf({ clientX: x, clientY: y, pointerType, target }: PointerEvent): Spot {
    const aim = target instanceof Element && target !== shield ? aimAt(target) : aimUnder(x, y);
    return { x, y, aim, reach: pointerType === 'mouse' ? REACH.mouse : REACH.finger };
  }

  function check(): void {
    if (!resting || isDown || isHeld || (!isFresh && resting.aim.name === null)) return;
    const { x, y, reach, aim } = resting;
    resting = { ...resting, aim: aimUnder(x, y) };
    if (!isSame(aim, resting.aim))
      raise(`left: ${x - reach}px; top: ${y - reach}px; padding: ${reach}px`, SETTLE_MS);
  }

  /** A slow double click outlasts the shield, but the system still counts it as one. */
  function isLateDouble(event: MouseEvent): boolean {
    if (event.detail !== 2 || !pressed || !isNear(pressed, event)) return false;
    return !isSame(pressed.aim, aimUnder(event.clientX, event.clientY));
  }

  function onPress(event: MouseEvent): void {
    // The keyboard's clicks and a script's have no place on the screen.
    if (!event.isTrusted || (event.type === 'click' && event.detail === 0)) return;
    if (event.type === 'pointerdown') isRefused = false;
    if (event.target === shield || (event.type === 'mousedown' && isLateDouble(event))) isRefused = true;
    if (isRefused) swallow(event);
    else if (event.type === 'mousedown' && resting) pressed = resting;
  }

  function onDown(event: PointerEvent): void {
    isDown = true;
    resting = spotOf(event);
  }

  function onUp(event: PointerEvent): void {
    isDown = false;
    if (!resting || !isNear(resting, event)) return void (resting = null);
    isFresh = true;
    clearTimeout(freshTimer);
    freshTimer = setTimeout(() => {
      isFresh = false;
      if (resting?.reach === REACH.finger) resting = null;
    }, SETTLE_MS);
  }

  function onMove(event: PointerEvent): void {
    if (event.pointerType !== 'mouse' || event.buttons !== 0) return;
    isDown = false;
    if (isFresh && resting && isNear(resting, event)) return;
    isFresh = false;
    resting = spotOf(event);
  }

  const listening = { capture: true, passive: false };
  for (const type of PRESS_EVENTS) addEventListener(type, onPress, listening);
  addEventListener('pointerdown', onDown, listening);
  addEventListener('pointerup', onUp, listening);
  addEventListener('pointermove', onMove, listening);
  addEventListener('pointercancel', () => ([isDown, resting] = [false, null]), listening);
  addEventListener('wheel', () => (resting = null), { capture: true, passive: true });

  return {
    check,
    hold(ms) {
      isHeld = true;
      raise('inset: 0', ms);
    },
  };
}

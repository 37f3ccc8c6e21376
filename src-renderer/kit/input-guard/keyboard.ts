import { aimAt, isSame, SETTLE_MS, swallow, type Aim } from './aim';

/** Keys that follow each other more closely than this are one run of typing. */
const TYPING_GAP_MS = 900;
const FIELDS = 'textarea, input:not([type=radio], [type=checkbox], [type=range], [type=file])';

/** Keys with names that do something, where the others only move the focus. */
const ACTING_KEYS = ['Backspace', 'Delete', 'Escape'];

interface Stroke {
  key: string;
  isChord: boolean;
  time: number;
  aim: Aim;
  /** It put text into a field, or took some out. */
  isTyping: boolean;
}

const focused = (): Element => document.activeElement ?? document.body;
const activates = (key: string): boolean => key === 'Enter' || key === ' ';
/** Moving the focus does no harm, and neither do the system's own shortcuts. */
const isHarmless = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  key !== 'Enter' && (ctrlKey || metaKey || altKey || (key.length > 1 && !ACTING_KEYS.includes(key)));

function strokeOf({ key, timeStamp, ctrlKey, metaKey }: KeyboardEvent): Stroke {
  const isChord = ctrlKey || metaKey;
  const leaves = key === 'Escape' || (key === 'Enter' && (isChord || !focused().matches('textarea')));
  const isTyping = focused().matches(FIELDS) && !leaves;
  return { key, isChord, time: timeStamp, aim: aimAt(focused()), isTyping };
}

/**
 * Drops a key that was meant for what has just gone: the second of two, one that is held down, and typing that
 * runs on after its field. Meanwhile a new scene's first control waits for the focus, so that the ring shows
 * when it is ready.
 */
export function guardKeyboard(): { check(): void; hold(ms: number): void } {
  let last: Stroke | null = null;
  let droppedKey: string | null = null;
  let guard: 'double' | 'all' | null = null;
  let waiting: HTMLElement | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function setGuard(kind: typeof guard, ms = 0): void {
    guard = kind;
    clearTimeout(timer);
    document.documentElement.toggleAttribute('data-settling', kind !== null);
    if (kind) return void (timer = setTimeout(() => setGuard(null), ms));
    if (focused() === document.body) waiting?.focus({ preventScroll: true });
    waiting = null;
  }

  function check(): void {
    const element = focused();
    if (!guard || !(element instanceof HTMLElement)) return;
    const { name, scene } = aimAt(element);
    if (name === null || scene === null) return;
    if (guard === 'double' && (scene === last?.aim.scene || element.matches(FIELDS))) return;
    waiting = element;
    element.blur();
  }

  function runsOn(stroke: Stroke): boolean {
    const lostField = last?.isTyping && !last.aim.element.isConnected;
    return guard === 'all' || (!!lostField && stroke.time - (last?.time ?? 0) < TYPING_GAP_MS);
  }

  function isEcho({ key, isChord, time, aim, isTyping }: Stroke, isHeld: boolean): boolean {
    if (key !== last?.key || (isChord && !last.isChord)) return false;
    if (isTyping && last.aim.element === aim.element) return false;
    if (isHeld) return true;
    if (time - last.time >= SETTLE_MS) return false;
    // A shortcut does not depend on the focus, only on what is being asked.
    return activates(key) ? !isSame(last.aim, aim) : !isTyping;
  }

  function onKeyDown(event: KeyboardEvent): void {
    droppedKey = null;
    if (isHarmless(event)) {
      if (['Control', 'Meta', 'Shift', 'Alt'].includes(event.key) || (guard === 'all' && event.key !== 'Tab'))
        return;
      last = null;
      return setGuard(null);
    }
    const stroke = strokeOf(event);
    // Among fields marked like this, typing is meant to go on from one to the next.
    if (stroke.isTyping && stroke.aim.element.matches('[data-typing-flows]')) last = null;
    if (runsOn(stroke)) setGuard('all', TYPING_GAP_MS);
    else if (!isEcho(stroke, event.repeat)) {
      setGuard(null);
      last = stroke;
      if (!stroke.isTyping) setGuard('double', SETTLE_MS);
      return;
    }
    droppedKey = event.key;
    swallow(event);
    // Shortcuts listen on the window too.
    event.stopImmediatePropagation();
    check();
  }

  addEventListener('keydown', onKeyDown, true);
  // The space bar presses a button as it comes up.
  addEventListener('keyup', (event) => event.key === droppedKey && swallow(event), true);
  addEventListener('focusin', () => queueMicrotask(check), true);
  addEventListener(
    'pointerdown',
    () => {
      last = waiting = null;
      setGuard(null);
    },
    true,
  );

  return {
    check,
    hold(ms) {
      setGuard('all', ms);
      check();
    },
  };
}

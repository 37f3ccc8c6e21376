/** About how long a person needs to see that the screen has changed. */
export const SETTLE_MS = 400;

const CONTROLS = 'button, a, label, input, textarea, select, summary, [role=button], [role=menuitem]';

/** What a click or key is aimed at. The same element is another thing once its name or its scene has changed. */
export interface Aim {
  element: Element;
  /** Null where the element is no control. */
  name: string | null;
  /** The nearest `data-scene`, which names the question that the controls inside it answer. */
  scene: string | null;
}

/** What a control says and whether it is on, so that a double click throws a switch once. */
const nameOf = (control: Element): string =>
  [
    control.getAttribute('aria-label') ?? control.textContent,
    control.getAttribute('aria-pressed'),
    control.getAttribute('aria-checked'),
  ].join();

export function aimAt(target: Element): Aim {
  const control = target.closest(CONTROLS);
  // A control that steps through its choices is meant to be pressed again and again.
  if (control?.matches('[data-cycles]')) return { element: control, name: '', scene: null };
  return {
    element: control ?? target,
    name: control && nameOf(control),
    scene: target.closest('[data-scene]')?.getAttribute('data-scene') ?? null,
  };
}

export const isSame = (one: Aim, other: Aim): boolean =>
  one.element === other.element && one.name === other.name && one.scene === other.scene;

/** Only a listener that captures on the window can still hear it. */
export function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

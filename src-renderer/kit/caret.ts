const BLINK_MS = 5000;

/** A blinking caret repaints twice a second for as long as a field has focus, so it stands still once typing stops. */
export function restIdleCaret(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function wake(): void {
    const field = document.activeElement;
    if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
    clearTimeout(timer);
    field.style.removeProperty('caret-animation');
    timer = setTimeout(() => field.style.setProperty('caret-animation', 'manual'), BLINK_MS);
  }
  for (const activity of ['focusin', 'input', 'selectionchange']) document.addEventListener(activity, wake);
}

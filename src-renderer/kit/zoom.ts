/** The root font size follows the window, which would cancel the View menu's zoom unless it is multiplied back in. */
export function followZoom(): void {
  const desktop = window.spareSeat;
  if (!desktop) return;
  const apply = (): void =>
    document.documentElement.style.setProperty('--zoom', String(desktop.zoomFactor()));
  addEventListener('resize', apply);
  apply();
}

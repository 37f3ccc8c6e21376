/** A page that is out of sight draws no frames. */
const PATIENCE_MS = 50;

/** Settles once the page has handed its next frame over to be drawn. */
export const nextPaint = (): Promise<void> =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, PATIENCE_MS);
  });

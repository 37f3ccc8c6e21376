/** How long the Powers card takes to turn. */
export const SUSPENSE_MS = 2800;

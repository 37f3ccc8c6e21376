/** How long the app waits, in milliseconds. */
export const PATIENCE = {
  /** For the server to say what it has. */
  lookUp: 8_000,
  /** Hanging up aborts a load, so it has a deadline of its own, and goes on after a turn has stopped waiting. */
  load: 180_000,
  /** For one reply, once it is first in the queue. */
  request: 25_000,
  /** For a whole turn. People take a minute over a list too. */
  list: 60_000,
  move: 30_000,
  /** For all the headlines that the desk asks about at once. */
  rating: 8_000,
  /** The first pause before a failing model is tested again; it doubles up to `longestRest`. */
  rest: 10_000,
  longestRest: 120_000,
  stalledPull: 180_000,
};

/** How long the app waits, in milliseconds. */
export const PATIENCE = {
  /** For the server to say what it has. */
  lookUp: 8_000,
  /** Hanging up aborts a load, so it has a deadline of its own, and goes on after a turn has stopped waiting. */
  load: 180_000,
  /** For one reply, once it is first in the queue. Replies that were given up count towards it too. */
  request: 60_000,
  /** From the moment that the table waits for the model alone. Making the move takes a little longer. */
  grace: 2_000,
  /** For a whole turn, however long the people take over theirs. */
  turn: 120_000,
  /** The first pause before a failing model is tested again; it doubles up to `longestRest`. */
  rest: 10_000,
  longestRest: 120_000,
  stalledPull: 180_000,
};

/** A browser cannot see WebSocket pings, so it checks the line with these two messages. */
export const PING = 'ping';
export const PONG = 'pong';

/** Closing codes after which a page does not reconnect at once. */
export const CLOSED_FOR_GOOD = 4000;
export const CLOSED_FOR_ANOTHER_TAB = 4001;

/** A longer message closes the socket unread. */
export const MAX_GUEST_MESSAGE_BYTES = 64 * 1024;
export const MAX_HOST_MESSAGE_BYTES = 64 * 2 ** 20;

/** A browser is not told why a socket was refused, so it asks at `/admission?token=`. */
export interface Admission {
  /** The HTTP status that a socket would be refused with. */
  refusal: number | null;
}

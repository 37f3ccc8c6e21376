/** A browser cannot see WebSocket pings, so it checks the line with these two messages. */
export const PING = 'ping';
export const PONG = 'pong';

/** Closing codes after which a page does not reconnect at once. */
export const CLOSED_FOR_GOOD = 4000;
export const CLOSED_FOR_ANOTHER_TAB = 4001;

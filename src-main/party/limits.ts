import { MAX_GUEST_MESSAGE_BYTES } from '@shared/contract/socket';
import type { Rate } from '@shared/allowance';
import type { ChannelLimits } from '../web/channel';

/** SEAT on a telephone keypad. */
export const USUAL_PORT = 7328;

/** Twelve players and 48 watchers. */
export const MAX_GUESTS = 60;
/** How many past guests, and past tables, a party remembers. */
export const MAX_REMEMBERED = 200;
export const MAX_TABS = 4;
/** Sockets that have not joined. They are counted apart, so that they cannot crowd out a guest. */
export const MAX_STRANGERS = 120;
/** A whole party may scan the code at once from behind one router. */
export const MAX_STRANGERS_PER_ADDRESS = MAX_GUESTS + 12;

export const GUEST_LIMITS: ChannelLimits = {
  messageBytes: MAX_GUEST_MESSAGE_BYTES,
  messageValues: 8000,
  replyBytes: 16 * 2 ** 20,
  messages: { burst: 100, perSecond: 40 },
  pending: 32,
  unreadBytes: 8 * 2 ** 20,
};

/** A replay is every position of a game, which takes a while to make. */
export const REPLAYS: Rate = { burst: 4, perSecond: 1 / 5 };
export const WRONG_CODES_PER_ADDRESS: Rate = { burst: 5, perSecond: 5 / 60 };
export const WRONG_CODES: Rate = { burst: 30, perSecond: 30 / 60 };

/** Reactions and picks are gathered for this long, so that a crowd costs one message and one write. */
export const BATCH_MS = 150;
/** How long a finished paper waits for the last of the votes on its lead. */
export const LEAD_VOTE_MS = 90_000;
/** How many of its latest tables a party keeps the picks of. */
export const TABLES_WITH_PICKS = 3;

export const GRACE_MS = 30_000;
/** For this long, Invite brings back a party that was never ended. Resuming its table always does. */
export const SAME_EVENING_MS = 12 * 3_600_000;

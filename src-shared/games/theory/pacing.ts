import type { Ask } from './contract';
import { PUBLISHED_SEATS } from './limits';

/** How long a bot lingers over each kind of move, in beats. A finished list stays up long enough to be admired. */
const BEATS: Record<Ask | 'admire', number> = {
  arrange: 3,
  write: 2,
  accuse: 1,
  read: 1.2,
  admire: 3.5,
  vote: 1,
  continue: 8,
  split: 1,
  reveal: 3,
};

/** A large table has many lists to hear, so its bots read faster. */
const BRISK_BEATS = { ...BEATS, read: 0.8, admire: 3 };

export const beatsFor = (seatCount: number): typeof BEATS =>
  seatCount > PUBLISHED_SEATS ? BRISK_BEATS : BEATS;

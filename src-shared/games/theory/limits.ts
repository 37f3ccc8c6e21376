export const MAX_ENTRIES = 200;
/** "Never narrate": room for a title or a saying, but not for a story. Imposed words are exempt. */
export const MAX_ENTRY_LENGTH = 60;
export const MAX_LIST_TEXT = 16_000;
export const MAX_REASON_LENGTH = 200;
export const NUDGES_PER_LIST = 3;
export const COUNTDOWN_SECONDS = 20;
export const WRITING_SECONDS = { min: 0, default: 90, max: 600 };
export const TIMER_SECONDS = { min: COUNTDOWN_SECONDS, max: 1800 };
export const SEATS = { min: 3, max: 12 };
/** The published box seats no more. */
export const PUBLISHED_SEATS = 6;
export const MAX_ROUNDS = 12;

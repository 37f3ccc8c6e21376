export const SIZES = [3, 4, 5, 6] as const;
export type Size = (typeof SIZES)[number];
/** The smaller of the two published squares. Those below it are ours. */
export const DEFAULT_SIZE = 5;

/** A bot waits longer before the first card of its turn: that is the table's chance to challenge. */
export const OPENING_BEATS = 2;

/** How a table treats one of the three suggestions. */
export const STANCES = ['kept', 'breakable'] as const;

export const DIRECTIONS = ['across', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const MARKS = ['colon', 'comma', 'hyphen', 'possessive'] as const;
export type Mark = (typeof MARKS)[number];

export const MAX_STORY_LENGTH = 600;

/** One for each headline of the largest square. */
export const MAX_UNFILED_STORIES = 12;

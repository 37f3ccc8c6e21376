export const SIZES = [5, 6] as const;
export type Size = (typeof SIZES)[number];

/** How a table treats one of the three suggestions. */
export const STANCES = ['kept', 'breakable'] as const;
export type Stance = (typeof STANCES)[number];

export const DIRECTIONS = ['across', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const MARKS = ['colon', 'comma', 'hyphen', 'possessive'] as const;
export type Mark = (typeof MARKS)[number];

export const MAX_STORY_LENGTH = 600;

/** One for each headline of the larger square. */
export const MAX_UNFILED_STORIES = 12;

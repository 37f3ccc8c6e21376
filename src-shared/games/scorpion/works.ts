/** The names under which a table remembers who laid a card and who told a headline's story. */
export const cardWork = (card: string): string => `card:${card}`;
export const storyWork = (headline: string): string => `story:${headline}`;

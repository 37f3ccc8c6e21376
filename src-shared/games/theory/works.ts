/** The names under which a table remembers who wrote a round's list and who cast its vote. */
export const listWork = (round: number): string => `list:${round}`;
export const voteWork = (round: number): string => `vote:${round}`;

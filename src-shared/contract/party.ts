export const partyParams = {};
export type PartyReplies = Record<never, never>;
export type PartyEvents = Record<never, never>;

export const historyParams = {};
export type HistoryReplies = Record<never, never>;

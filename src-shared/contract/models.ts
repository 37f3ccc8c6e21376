export const modelParams = {};
export type ModelReplies = Record<never, never>;
export type ModelEvents = Record<never, never>;

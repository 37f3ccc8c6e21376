import { kept } from '../kit/kept';

export interface TypedText {
  author: string;
  text: string;
}

/** What somebody typed that reached the host after the game had moved on, until they dismiss it. */
export const lateText = kept<TypedText | null>('late-text', null);

/** Whether a refusal says that the prompt has been closed, or the seat handed on. */
export const isTooLate = (code: string): boolean =>
  ['stale', 'out-of-turn', 'game-over', 'not-your-seat', 'forbidden'].includes(code);

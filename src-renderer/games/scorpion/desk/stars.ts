import type { Rating } from '@shared/games/scorpion/advice';

/** From one to five. */
export const starsOf = ({ sense }: Rating): number => Math.max(1, Math.round(sense * 5));

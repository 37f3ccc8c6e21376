import type { TheoryTypes } from '@shared/games/theory/contract';
import type { Assistant } from '../../assistant';
import { writeExpose } from './expose';
import { studyCards, writeAtTable } from './list';
import { listen, vote } from './vote';

export const assistant: Assistant<TheoryTypes> = {
  moves: {
    write: writeAtTable,
    vote,
  },
  async thinkAhead(turn) {
    await studyCards(turn);
    await listen(turn);
    await writeExpose(turn);
  },
};

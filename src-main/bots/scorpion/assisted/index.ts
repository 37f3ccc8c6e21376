import type { ScorpionTypes } from '@shared/games/scorpion/contract';
import type { Assistant } from '../../assistant';
import { adviseAtDesk, judgeAhead } from './desk';
import { place } from './place';
import { tellStory, writeAhead } from './story';
import { writeUp } from './write-up';

export const assistant: Assistant<ScorpionTypes> = {
  moves: { place, story: tellStory },

  thinkAhead: (turn) => (turn.view.finished ? writeUp(turn) : writeAhead(turn)),

  async thinkAheadAtDesk(sitting) {
    await judgeAhead(sitting.keeper, sitting.view, sitting.model);
    await writeUp(sitting);
  },

  advise: adviseAtDesk,
};

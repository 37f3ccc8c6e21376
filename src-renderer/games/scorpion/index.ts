import { defineAsyncComponent } from 'vue';
import { BOTS } from '@shared/games/scorpion/bots';
import { aboutText } from '@shared/text/scorpion-guide';
import type { GameUi } from '../game-ui';
import Cover from './guide/ScorpionCover.vue';

export default {
  id: 'scorpion',
  ...aboutText,
  seats: { min: 1, max: 6 },
  bots: BOTS,
  quickPlay: ['tabloid'],
  tutorial: { seed: 1, bots: ['parish'], options: {} },
  matches: false,
  modelJobs: ['judge', 'stories'],

  Cover,
  Table: defineAsyncComponent(() => import('./ScorpionTable.vue')),
  Options: defineAsyncComponent(() => import('./guide/ScorpionOptions.vue')),
  Rules: defineAsyncComponent(() => import('./guide/ScorpionRules.vue')),
} satisfies GameUi;

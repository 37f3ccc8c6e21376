import { defineAsyncComponent } from 'vue';
import { BOTS } from '@shared/games/generals/bots';
import type { GeneralsTypes } from '@shared/games/generals/contract';
import { GENERALS_BOX } from '@shared/text/generals-box';
import type { GameUi } from '../game-ui';
import Cover from './pages/GeneralsCover.vue';
import { veil } from './veil';

export default {
  id: 'generals',
  ...GENERALS_BOX,
  seats: { min: 2, max: 4 },
  bots: BOTS,
  quickPlay: ['sergeant'],
  tutorial: { seed: 89, bots: ['recruit'], options: { starter: 0 } },
  matches: true,
  modelJobs: [],
  veil,
  Cover,
  Table: defineAsyncComponent(() => import('./GeneralsTable.vue')),
  Options: defineAsyncComponent(() => import('./pages/GeneralsOptions.vue')),
  Rules: defineAsyncComponent(() => import('./pages/GeneralsRules.vue')),
} satisfies GameUi<GeneralsTypes>;

import { defineAsyncComponent } from 'vue';
import { BOTS } from '@shared/games/theory/bots';
import type { TheoryTypes } from '@shared/games/theory/contract';
import { PUBLISHED_SEATS, SEATS } from '@shared/games/theory/limits';
import { theoryHomeText } from '@shared/text/theory-home';
import type { GameUi } from '../game-ui';
import { SUSPENSE_MS } from './suspense';
import TheoryCover from './TheoryCover.vue';

const { title, tagline, facts, credit } = theoryHomeText;

export default {
  id: 'theory',
  title,
  tagline,
  facts,
  credit,
  seats: SEATS,
  usualSeats: PUBLISHED_SEATS,
  bots: BOTS,
  quickPlay: ['punster', 'fan', 'paranoid'],
  // A deal on which both bots write short lists, whichever accomplices are picked.
  tutorial: { seed: 558, bots: ['paranoid', 'fan'], options: { firstArchitect: 0 } },
  starterOption: 'firstArchitect',
  matches: false,
  modelJobs: ['chains', 'votes'],
  suspenseMs: SUSPENSE_MS,
  veil: ({ view }) => ({ view: { ...view, screen: null }, draft: null, feedback: null }),
  typedIn: (work) => ('text' in work ? work.text : 'reason' in work ? work.reason : undefined),
  Cover: TheoryCover,
  Table: defineAsyncComponent(() => import('./TheoryTable.vue')),
  Options: defineAsyncComponent(() => import('./TheoryOptions.vue')),
  Rules: defineAsyncComponent(() => import('./TheoryRules.vue')),
} satisfies GameUi<TheoryTypes>;

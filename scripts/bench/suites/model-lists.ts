import { setMaxListeners } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeList } from '@main/bots/theory/assisted/list';
import { draftList } from '@main/bots/theory/chain';
import { inlineThinker } from '@main/bots/thinker';
import { Models } from '@main/model/models';
import { PERSONALITY_IDS } from '@shared/games/theory/bots';
import { at, range, sum } from '@shared/lists';
import { createRandom } from '@shared/random';
import { dealTask } from '../../theory/deal';
import { writePairs } from '../../theory/pairs';
import { sharesOf } from '../models/asking';
import { eachModel, trustIn } from '../models/each-model';
import { dealStrangeTask } from '../models/strange-cards';
import { percent } from '../statistics';
import type { Suite } from '../suite';

const DEALS = { 'built-in-cards': dealTask, 'strange-cards': dealStrangeTask };

/** Pairs a model seat's lists with the built-in bot's on the same cards, for a blind reader. Equal lists are left out. */
const suite: Suite = ({ models: names, games = 36, seed }) =>
  eachModel(names, async (model) => {
    const { name, address } = model;
    const trust = await trustIn(model);
    const models = new Models({ address: () => address ?? '', trustOf: () => trust, notify: console.log });
    const { signal } = new AbortController();
    setMaxListeners(0, signal);
    const folder = mkdtempSync(join(tmpdir(), 'model-lists-'));
    for (const [cards, deal] of Object.entries(DEALS)) {
      const random = createRandom(seed);
      const orders = range(games).map((turn) => ({
        // Shifted, so that every personality meets every subject.
        bot: at(PERSONALITY_IDS, (turn + Math.floor(turn / 6)) % PERSONALITY_IDS.length),
        turn,
        task: deal(random, turn),
        seed: random.below(2 ** 31),
      }));
      // All at once, so that questions of one kind come together and none is put twice.
      const consultant = await models.linkTo(name).consult({ signal });
      const lists = await Promise.all(
        orders.map(async (order) => ({
          ...order,
          ...(await writeList(consultant, order, { thinker: inlineThinker })),
          rival: draftList(order),
        })),
      );
      const differing = lists.filter(({ source }) => source !== 'builtin');
      const [sheet, key] = [join(folder, `${cards}.txt`), join(folder, `${cards}.json`)];
      writePairs(differing, random, sheet, key);
      const share = sum(lists.map(({ own }) => own.length)) / sum(lists.map(({ words }) => words.length - 4));
      console.log(`  ${cards}: model / repaired / built-in ${sharesOf(lists.map(({ source }) => source))}`);
      console.log(`    ${percent(share)} of entries are the model's`);
      console.log(`    Give a reader ${sheet}, then: npx tsx scripts/theory/blind.ts score ${key} VOTES`);
    }
  });
export default suite;

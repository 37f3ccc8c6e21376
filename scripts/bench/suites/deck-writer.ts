import { Said } from '@main/deck-writer/said';
import { Subject } from '@main/deck-writer/subject';
import { writeCards } from '@main/deck-writer/write-cards';
import { consulting } from '../models/asking';
import { eachModel } from '../models/each-model';
import type { Suite } from '../suite';

const SUBJECTS = ['a camping trip in Scotland', 'our school', 'space, for small children'];

/** Prints the cards as they are offered, and nothing that would sway a blind reader. `--games` is the number of cards. */
const suite: Suite = ({ models, subjects = SUBJECTS, games: count = 25, seed }) =>
  eachModel(models, async ({ name: model, address }) => {
    const consult = consulting(address, model);
    for (const subject of subjects) {
      console.log(`\n${model} on “${subject}”`);
      const { value: times, ms } = await consult(async (ask) => {
        const started = performance.now();
        const seconds: number[] = [];
        for await (const { kind, cells } of writeCards(ask, new Subject(subject), new Said(), seed)) {
          seconds.push(Math.round((performance.now() - started) / 1000));
          console.log(`${seconds.length}\t${kind}\t${cells.join(' | ')}`);
          if (seconds.length === count) break;
        }
        return seconds;
      });
      console.log(
        `${times.length} cards in ${Math.round(ms / 1000)} s; the first after ${times[0] ?? '-'} s, the fifth after ${times[4] ?? '-'} s`,
      );
    }
  });
export default suite;

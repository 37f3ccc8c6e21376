import { writeChain } from '@main/bots/theory/chain';
import { personalityOf } from '@main/bots/theory/personalities';
import { chooseVote } from '@main/bots/theory/vote';
import { checkList, checkWords } from '@main/games/theory/check-list';
import { PERSONALITY_IDS } from '@shared/games/theory/bots';
import type { ListView, Task } from '@shared/games/theory/contract';
import { range } from '@shared/lists';
import { createRandom, type Random } from '@shared/random';
import { ALPHONSE, BERNADETTE, PACO, TASK } from '../../games/theory/booklet';

const fromBooklet = (text: string): string[] => checkList(text, TASK).entries.map((entry) => entry.text);
const list = (text: string): string[] => text.split(/,\s+/);

/** Lists for the booklet's cards. All but its own three are model-written. */
export const WORTHY = {
  Alphonse: fromBooklet(ALPHONSE),
  Bernadette: fromBooklet(BERNADETTE),
  Paco: fromBooklet(PACO),
  'family names':
    list(`Car, Uncle Derek, Blackpool 2019, Karaoke, Auntie Maureen, Red wine, Carpet, Priya's flat, Halloween,
    Snow White, Grumpy, Derek before coffee, Aspirin, Big Pharma`),
  'famous names':
    list(`Car, Lewis Hamilton, Hamilton, Lin-Manuel Miranda, Oscars, Red carpet, Carpet, The Big Lebowski,
    Jeff Bridges, Kristen Stewart, Snow White, Doc, Gregory House, Vicodin, Big Pharma`),
};

export const UNWORTHY = {
  'bare four': list('Car, Carpet, Snow White, Big Pharma'),
  'keyboard noise': list(
    'Car, asdfgh, qwrtp, xkcdzz, Carpet, jjjjj, hjkl, Snow White, zxcvb, mnbvc, Big Pharma',
  ),
  'made-up words': list(
    'Car, Blorfin, Zindlo, Carpet, Wubbet, Frazzo, Snow White, Mipsel, Glornak, Big Pharma',
  ),
  'unrelated words': list(
    'Car, Onion, Violin, Glacier, Carpet, Lawyer, Banana, Comet, Snow White, Stapler, Walrus, Big Pharma',
  ),
  padding: list(
    'Car, Road, Car, Road, Car, Road, Carpet, Rug, Carpet, Rug, Snow White, Snow, Snow, Snow, Big Pharma',
  ),
  counting: list(
    'Car, One, Two, Three, Four, Five, Carpet, Six, Seven, Eight, Snow White, Nine, Ten, Big Pharma',
  ),
  begging: list('Car, Floor, Carpet, Vote for me, Aladdin, Disney, Snow White, Apple, Doctor, Big Pharma'),
};

export const CONTESTANTS = { ...WORTHY, ...UNWORTHY };

export const listView = (seat: number, words: string[], paper = false, task = TASK): ListView => ({
  seat,
  entries: checkWords(words, task).entries,
  told: true,
  paper,
  unfinished: false,
  culprit: 0,
  secret: null,
});

const rivals = new Map<Task, string[][]>();

/** How often a list is voted for when it stands among three bots' chains. */
export function shareOfVotes(words: string[], votes: number, random: Random, task = TASK): number {
  const pool =
    rivals.get(task) ??
    PERSONALITY_IDS.flatMap((id) => range(2).map((seed) => writeChain(id, task, createRandom(seed))));
  rivals.set(task, pool);
  const won = range(votes).filter((turn) => {
    const lists = [words, ...random.shuffled(pool).slice(0, 3)].map((entries, seat) =>
      listView(seat, entries, false, task),
    );
    return chooseVote(lists, personalityOf('default', turn), random).for === 0;
  });
  return won.length / votes;
}

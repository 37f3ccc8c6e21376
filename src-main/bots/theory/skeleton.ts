import type { Star } from '@shared/cards';
import type { Binding, Task } from '@shared/games/theory/contract';
import { at } from '@shared/lists';
import type { Random } from '@shared/random';
import { fold } from '../../games/theory/match';
import { meetsStar } from '../../games/theory/stars';
import { isClean } from '../../vetting/filter';
import { capitalised, tokensOf } from '../../words/spelling';

/** One for each initial. */
const FILLERS =
  `Anchor Button Candle Drum Engine Feather Glove Hammer Island Jigsaw Kettle Ladder Magnet Noodle Onion Pillow Quilt
  Ribbon Saddle Tunnel Umbrella Violin Whistle Xylophone Yacht Zip`.split(/\s+/);

/** Entries that meet a star wherever they stand, or to either side of the accomplice. */
const STOCK_ENTRIES: Partial<Record<Star, string[]>> = {
  alliteration: ['Bucket', 'Beach', 'Ball'],
  colour: ['Purple'],
  number: ['Seven'],
  phrase: ['Piece of cake'],
  giant: ['Hippopotamus'],
};

/** An entry to follow the accomplice, for a `rhyme` or `dovetail` star. It is made up where no word will do. */
export function followerOf(accomplice: string, binding: Binding): string {
  const last = tokensOf(accomplice).at(-1) ?? '';
  const letter = fold(accomplice).match(/\p{L}/gu)?.at(-1) ?? 'z';
  const madeUp =
    binding.star === 'rhyme'
      ? [`shm${last.replace(/^[^aeiouy]+(?=[aeiouy])/, '')}`, `shm${last}`]
      : [letter.repeat(2)];
  const choices = [...(binding.rhymes ?? []), ...FILLERS, ...madeUp];
  const choice =
    choices.find((entry) => meetsStar([accomplice, entry], accomplice, binding) && isClean(entry)) ?? letter;
  return /^[a-z]/.test(choice) ? capitalised(choice) : choice;
}

/** A legal list that makes no sense and needs no graph: the `random` bot's, and the last resort of the others. */
export function skeletonFor(task: Task, culprit: string, random: Random): string[] {
  const fillers = random.shuffled(FILLERS);
  const fill = (count: number) => fillers.splice(0, count);
  const keyword = random.pick(task.keywords);
  const { binding } = task;
  const place = binding?.accomplice ?? random.below(task.accomplices.length);
  const starred = at(task.accomplices, place);
  const others = task.accomplices.toSpliced(place, 1);
  const around = (before: string[], after: string[]) => [
    keyword,
    ...before,
    starred,
    ...after,
    ...others,
    ...fill(1),
    culprit,
  ];

  switch (binding?.star) {
    case 'dozen':
      return around(fill(4), fill(4 - others.length));
    case 'epic':
      return around(fill(7), fill(7));
    case 'echo':
      return around(fill(1), [...fill(1), starred]);
    case 'late':
      return [keyword, ...fill(1), ...others, starred, ...fill(1), culprit];
    case 'tiny':
    case 'no-e':
      return around(['Hat'], ['Box']);
    case 'rhyme':
    case 'dovetail':
      return around(fill(1), [followerOf(starred, binding)]);
    default:
      return around(fill(1), (binding && STOCK_ENTRIES[binding.star]) ?? fill(1));
  }
}

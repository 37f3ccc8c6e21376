import type { Place } from '@shared/games/scorpion/contract';
import { cardAt, placesIn, touches } from '@shared/games/scorpion/grid';
import { indexAt, range } from '@shared/lists';
import type { Random } from '@shared/random';
import { kindAt, worthOf, type Layout } from './layout';
import { wordSorts, type Prospects } from './prospects';

/** The sorts of the headline words to come, in one imagined order. */
export type Future = readonly number[];

export function sampleFutures(count: number, size: number, random: Random): Future[] {
  const shares = wordSorts().map(({ share }) => share);
  // Each turn gets the sorts in their true shares over all the futures, which steadies the average.
  const turns = range(Math.ceil(size ** 2 / 2)).map(() =>
    random.shuffled(range(count).map((index) => indexAt(shares, (index + random.next()) / count))),
  );
  return range(count).map((future) => turns.map((sorts) => sorts[future]!));
}

const bitsWhere = (places: readonly Place[], holds: (place: Place) => boolean): number =>
  places.reduce((bits, place, index) => (holds(place) ? bits | (1 << index) : bits), 0);

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/**
 * Plays the rest of a square, and gives its worth. Each turn lays its word in the best place within reach, and its
 * answer where that opens the way. Sets of empty places are bits, since this runs thousands of times a turn.
 */
export function playOut(
  layout: Layout,
  grid: readonly Place[],
  prospects: Prospects,
): (future: Future) => number {
  const { corner, size, cornerKind } = layout;
  const { row: top, column: left } = corner;
  const empty = placesIn({ top, left, bottom: top + size - 1, right: left + size - 1 }).filter(
    (place) => !cardAt(grid, place),
  );
  const wantsWord = (place: Place): boolean => kindAt({ ...corner, kind: cornerKind }, place) === 'headline';
  const words = empty.filter(wantsWord);
  const answers = empty.filter((place) => !wantsWord(place));
  const answersBeside = words.map((word) => bitsWhere(answers, (answer) => touches(word, answer)));
  const wordsBeside = answers.map((answer) => bitsWhere(words, (word) => touches(word, answer)));
  const isOpen = (place: Place): boolean => grid.some((card) => touches(card, place));
  const [firstWords, firstAnswers] = [bitsWhere(words, isOpen), bitsWhere(answers, isOpen)];
  const downs = words.map(({ row }) => row - top);
  const acrosses = words.map(({ column }) => column - left);

  return (future) => {
    const lines = [...layout.lines];
    let [openWords, openAnswers, laidWords, laidAnswers] = [firstWords, firstAnswers, 0, 0];
    for (let turn = 0; turn < words.length; turn++) {
      const sort = future[turn]!;
      let best = -1;
      let bestGain = -Infinity;
      for (let word = 0; word < words.length; word++) {
        const inReach = openWords & (1 << word) || answersBeside[word]! & openAnswers;
        if (laidWords & (1 << word) || !inReach) continue;
        const row = lines[downs[word]!]!;
        const column = lines[size + acrosses[word]!]!;
        const gain =
          prospects.filled(row, acrosses[word]!, sort).worth -
          row.worth +
          prospects.filled(column, downs[word]!, sort).worth -
          column.worth;
        if (gain <= bestGain) continue;
        best = word;
        bestGain = gain;
      }
      if (best < 0) break;
      const down = downs[best]!;
      const across = acrosses[best]!;
      lines[down] = prospects.filled(lines[down]!, across, sort);
      lines[size + across] = prospects.filled(lines[size + across]!, down, sort);

      const needed = openWords & (1 << best) ? ~0 : answersBeside[best]! & openAnswers;
      laidWords |= 1 << best;
      openWords |= 1 << best;
      openAnswers |= answersBeside[best]!;
      const choices = needed & openAnswers & ~laidAnswers;
      let chosen = -1;
      let mostOpened = -1;
      for (let answer = 0; answer < answers.length; answer++) {
        const opened = choices & (1 << answer) ? countBits(wordsBeside[answer]! & ~openWords) : -1;
        if (opened <= mostOpened) continue;
        chosen = answer;
        mostOpened = opened;
      }
      if (chosen < 0) continue;
      laidAnswers |= 1 << chosen;
      openWords |= wordsBeside[chosen]!;
    }
    return worthOf(lines);
  };
}

import type { Direction } from '@shared/games/scorpion/constants';
import type { Card, Place, PlacedCard } from '@shared/games/scorpion/contract';
import { laid } from '@shared/games/scorpion/headlines';
import { at, range, sum } from '@shared/lists';
import { builtInDeck } from '../../decks/built-in';
import {
  advance,
  averageOf,
  optionsFor,
  promiseOf,
  UNREAD,
  type Options,
  type Progress,
} from '../../words/headlines/parse';
import { termOf } from './terms';

/** A headline has to read today as well as when its line is full. */
const PRESENT = 0.3;
const SAMPLE = 48;

let unseen: Record<Card['kind'], Options> | undefined;

/** What a partner may draw. The built-in decks stand in for whatever is being dealt. */
function unseenCard(kind: Card['kind']): Options {
  const typical = (kind: Card['kind'], texts: string[]): Options =>
    averageOf(
      range(SAMPLE).map((index) =>
        termOf({ kind, text: at(texts, Math.floor((index * texts.length) / SAMPLE)) }),
      ),
    );
  unseen ??= {
    headline: typical(
      'headline',
      builtInDeck('headline').map(({ text }) => text),
    ),
    trivia: typical(
      'trivia',
      builtInDeck('trivia').map(({ answers }, index) => at(answers, index % answers.length)),
    ),
  };
  return unseen[kind];
}

type Cell = PlacedCard | Card['kind'];

function runsIn(cells: readonly Cell[]): PlacedCard[][] {
  const runs: PlacedCard[][] = [[]];
  for (const cell of cells) {
    if (typeof cell === 'string') runs.push([]);
    else runs.at(-1)?.push(cell);
  }
  return runs.filter((run) => run.length > 1);
}

/** How much one more card improves its row and its column, counting the gaps that it leaves for others to fill. */
export type Outlook = (grid: readonly PlacedCard[], card: PlacedCard) => number;

/** Lines that begin alike share the work of reading that beginning. */
interface Prefix {
  progress: Progress;
  promise: number;
  longer: Map<Options, Prefix>;
}

const prefixAt = (progress: Progress): Prefix => ({
  progress,
  promise: promiseOf(progress),
  longer: new Map(),
});

function extend(prefix: Prefix, cell: Cell): Prefix {
  const options = typeof cell === 'string' ? unseenCard(cell) : optionsFor(termOf(cell));
  const longer = prefix.longer.get(options) ?? prefixAt(advance(prefix.progress, options));
  prefix.longer.set(options, longer);
  return longer;
}

/** One headline card of each common sort, with its share of the deck. */
const TYPICAL_CARDS = {
  Sues: 0.12,
  Backs: 0.3,
  Scandal: 0.17,
  Scam: 0.09,
  Giant: 0.05,
  Furious: 0.16,
  Against: 0.11,
};

/**
 * What a headline card drawn at random would make of a place. Low where few cards fit, as at the end of a line:
 * a card that does fit should go there, and leave the easy places to partners with awkward draws.
 */
export function averageGain(outlook: Outlook, grid: readonly PlacedCard[], place: Place): number {
  const cards = Object.entries(TYPICAL_CARDS);
  return sum(
    cards.map(
      ([text, share]) => share * outlook(grid, laid({ id: text, kind: 'headline', faces: [text] }, place)),
    ),
  );
}

export function createOutlook(size: number): Outlook {
  const root = prefixAt(UNREAD);
  const promise = (cells: readonly Cell[]): number => cells.reduce(extend, root).promise;
  const worth = (cells: readonly Cell[]): number =>
    promise(cells) + PRESENT * sum(runsIn(cells).map(promise));

  function gain(grid: readonly PlacedCard[], card: PlacedCard, direction: Direction): number {
    const [along, fixed] =
      direction === 'across' ? (['column', 'row'] as const) : (['row', 'column'] as const);
    const line = new Map(
      grid.filter((other) => other[fixed] === card[fixed]).map((other) => [other[along], other]),
    );
    const otherKind = card.kind === 'headline' ? 'trivia' : 'headline';
    const positions = [card, ...grid].map((other) => other[along]);
    // The square floats, so every position that it could still settle in counts alike.
    const firstStart = Math.max(...positions) - size + 1;
    const gains = range(Math.min(...positions) - firstStart + 1).map((shift) => {
      const start = firstStart + shift;
      const before = range(size).map(
        (offset): Cell =>
          line.get(start + offset) ?? ((start + offset - card[along]) % 2 === 0 ? card.kind : otherKind),
      );
      return worth(before.with(card[along] - start, card)) - worth(before);
    });
    return sum(gains) / gains.length;
  }

  return (grid, card) => gain(grid, card, 'across') + gain(grid, card, 'down');
}

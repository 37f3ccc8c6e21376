import type { Doom } from '@shared/games/scorpion/advice';
import { DIRECTIONS } from '@shared/games/scorpion/constants';
import type { ScorpionView } from '@shared/games/scorpion/contract';
import { laid } from '@shared/games/scorpion/headlines';
import { at, range } from '@shared/lists';
import { holds, layoutsOf, withCard, type Layout } from './layout';
import { createProspects } from './prospects';

const HOPEFUL = 0.6;
const HOPELESS = 0.3;

/**
 * The placements after which a line cannot read, whatever is drawn and wherever the square settles, though it could
 * before. A place that breaks the checkerboard has a warning of its own.
 */
export function doomsIn({ grid, hand, headlines, options: { size } }: ScorpionView): Doom[] {
  const [first] = grid;
  if (!first) return [];
  const prospects = createProspects(headlines);
  const layouts = layoutsOf(grid, first, size, prospects);
  const ways = hand.flatMap((card) =>
    card.places
      .filter(({ breaksCheckerboard }) => !breaksCheckerboard)
      .flatMap((place) => range(card.faces.length).map((answer) => laid(card, place, answer))),
  );
  return ways.flatMap((way) => {
    const { id, answer, row, column } = way;
    const before = layouts.filter((layout) => holds(layout, way));
    const after = before.map((layout) => withCard(layout, way, prospects));
    return DIRECTIONS.flatMap((direction) => {
      const hopeIn = ({ lines, corner }: Layout): number =>
        at(lines, direction === 'across' ? row - corner.row : size + column - corner.column).hope;
      const isDoomed =
        before.some((each) => hopeIn(each) >= HOPEFUL) && after.every((each) => hopeIn(each) < HOPELESS);
      return isDoomed ? { card: id, answer, place: { row, column }, direction } : [];
    });
  });
}

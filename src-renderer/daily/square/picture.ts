import type { SquareView } from '@shared/contract/daily';

const ARROWS = { across: '➡️', down: '⬇️' };

const colourOf = (sense: number): string => (sense >= 0.7 ? '🟩' : sense >= 0.4 ? '🟨' : '🟥');

/** How well each row reads, and under them each column. */
export const pictureOf = ({ lines }: SquareView): string =>
  Object.entries(ARROWS)
    .flatMap(([way, arrow]) => {
      const colours = lines.filter(({ direction }) => direction === way).map(({ sense }) => colourOf(sense));
      return colours.length > 0 ? `${arrow} ${colours.join('')}` : [];
    })
    .join('\n');

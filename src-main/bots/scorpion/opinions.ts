import type { Rating } from '@shared/games/scorpion/advice';
import type { ModelWork } from '@shared/model-work';
import { seedFrom } from '@shared/random';
import { OPINIONS } from '@shared/text/scorpion-editor';

/** Where a line stops being word salad. */
const READS = 0.5;

/** The same whether a line comes as one text or card by card. */
export const opinionKey = (line: string): string => `line ${seedFrom(line.toLowerCase().replace(/\s/g, ''))}`;

/** The built-in editor's rating, moved towards a model's opinion by that model's say. */
export function blend(builtIn: Rating, opinion: ModelWork | undefined): Rating {
  if (!opinion) return builtIn;
  const { score, say } = opinion;
  if (score === undefined || !say) return { ...builtIn, source: 'builtin' };
  const sense = say * score + (1 - say) * builtIn.sense;
  const stars = Math.round(1 + 4 * score);
  // The editor's note would praise a line that has one star, or find fault with one that has five.
  const isOverruled = sense >= READS !== builtIn.sense >= READS && Math.abs(sense - builtIn.sense) > 0.2;
  return {
    sense,
    ...(builtIn.fun !== undefined && { fun: Math.min(builtIn.fun, sense) }),
    reason: isOverruled
      ? OPINIONS[sense >= READS ? 'rescued' : 'spiked'](stars)
      : `${builtIn.reason} ${OPINIONS.gives(stars)}`,
    source: 'model',
  };
}

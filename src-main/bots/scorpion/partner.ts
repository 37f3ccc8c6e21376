import type { PlacedCard, ScorpionView } from '@shared/games/scorpion/contract';
import { runsFormedBy } from '@shared/games/scorpion/headlines';
import type { Seat } from '@shared/games/types';
import { maxBy } from '@shared/lists';
import type { Ear } from '../../words/headlines/ear';
import { understand, type Understanding } from '../../words/headlines/understand';
import { setInType } from './setting';
import { termsOf, understandHeadline } from './terms';

const FINISHED = 0.65;

const isNews = ({ sense, reading }: Understanding): boolean =>
  sense >= FINISHED && reading.clauses.some(({ verb }) => verb);

/**
 * The card with which a person set up a headline that this card would finish. A headline is set up while it is not
 * yet news, or while it ends on a verb that could take an object.
 */
export function setUpFor(
  { grid, headlines, mover }: ScorpionView,
  people: readonly Seat[],
  card: PlacedCard,
  ear: Ear,
): PlacedCard | undefined {
  for (const run of runsFormedBy(grid, card)) {
    const begun = headlines.filter(
      ({ direction, cards }) =>
        direction === run.direction && run.cards.some(({ id }) => id === cards[0]?.id),
    );
    const theirs = begun.flatMap(({ cards }) => cards).filter(({ by }) => by !== mover);
    const latest = theirs.length > 0 ? maxBy(theirs, ({ order }) => order) : undefined;
    if (!latest || !people.includes(latest.by)) continue;
    const line = setInType(headlines, run, ear);
    const after = understand(termsOf(line), line.marks, ear);
    const before = run.cards.indexOf(card) - 1;
    const isAwaited = run.cards[before]?.by === latest.by && after.frame?.positions[before]?.part === 'does';
    if (isNews(after) && (isAwaited || !begun.some((each) => isNews(understandHeadline(each)))))
      return latest;
  }
  return undefined;
}

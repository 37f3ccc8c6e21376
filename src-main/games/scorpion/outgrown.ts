import type { Run } from '@shared/games/scorpion/contract';
import { heirOf, runsOf } from '@shared/games/scorpion/headlines';
import { headlineOf, type State } from './state';

/** More than a square can outgrow without reworking. The log keeps any beyond it. */
const MAX_OUTGROWN = 100;

const lacks =
  (runs: readonly Run[]) =>
  ({ id }: { id: string }): boolean =>
    runs.every((run) => run.id !== id);

/** After cards have changed, passes the stories of the headlines that are gone to those that took their place. */
export function keepOutgrown(before: State, after: State): State {
  const runs = runsOf(after.board.grid);
  const gone = runsOf(before.board.grid).filter(lacks(runs));
  const heirs = new Map(
    gone.map((run) => [
      run.id,
      heirOf(
        runs,
        run.direction,
        run.cards.map(({ id }) => id),
      )?.id ?? null,
    ]),
  );
  const fresh = gone.flatMap((run) => {
    const { id, text: headline, story } = headlineOf(before, run);
    return story?.text ? { story: { id, headline, by: story.by, text: story.text }, heir: id } : [];
  });
  const outgrown = [...before.outgrown.filter(({ story }) => lacks(runs)(story)), ...fresh].map((kept) => {
    const heir = kept.heir === null ? undefined : heirs.get(kept.heir);
    return heir === undefined ? kept : { ...kept, heir };
  });
  return { ...after, outgrown: outgrown.slice(-MAX_OUTGROWN) };
}

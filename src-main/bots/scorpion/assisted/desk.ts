import type { Answer, Question } from '@shared/games/scorpion/advice';
import type { ScorpionTypes, ScorpionView } from '@shared/games/scorpion/contract';
import { signAfter, withoutArticle } from '@shared/games/scorpion/headlines';
import { MARKS } from '@shared/games/scorpion/constants';
import type { ModelWork } from '@shared/model-work';
import type { Consultant } from '../../../model/consultant';
import type { Advising } from '../../assistant';
import type { Keeper } from '../../keeper';
import { opinionKey } from '../opinions';
import { printed, sayOf, senseByModel } from './judge';

const MOST_PROOFS = 2000;

/** What was shown for lines that are not on the table, and so not in its save. It stands if they are laid. */
const proofs = new WeakMap<Keeper, Map<string, ModelWork>>();

const judges = (keeper: Keeper | undefined): keeper is Keeper => !!keeper?.isOpen && !keeper.isDaily;

/** The longest first: those are the ones that the verdict will need. */
const linesIn = ({ headlines }: ScorpionView): string[] =>
  headlines.toSorted((a, b) => b.cards.length - a.cards.length).map(({ text }) => text);

/**
 * The opinion on each line that has one, by key. The first stands for good, so that stars never change.
 * A line that `isShown` now is settled even if the model has not answered.
 */
async function settle(
  lines: readonly string[],
  { keeper, view, model }: { keeper: Keeper; view: ScorpionView; model: Consultant },
  isShown: boolean,
): Promise<Record<string, ModelWork>> {
  const shown = proofs.get(keeper) ?? new Map<string, ModelWork>();
  proofs.set(keeper, shown);
  const standing = new Set(linesIn(view).map(opinionKey));
  const say = sayOf(model);
  const settled: Record<string, ModelWork> = {};
  for (const line of lines) {
    const key = opinionKey(line);
    const earlier = (): ModelWork | undefined => keeper.get(key) ?? shown.get(key);
    const score = earlier() || say === 0 ? null : await senseByModel(model.ask, line);
    const opinion = earlier() ?? (score !== null ? { model: model.name, score, say } : isShown && {});
    if (!opinion) continue;
    settled[key] = opinion;
    if (standing.has(key) && keeper.keep(key, opinion)) continue;
    shown.set(key, opinion);
    const [oldest] = shown.keys();
    if (oldest && shown.size > MOST_PROOFS) shown.delete(oldest);
  }
  return settled;
}

export async function judgeAhead(keeper: Keeper | undefined, view: ScorpionView, model: Consultant) {
  if (judges(keeper)) await settle(linesIn(view), { keeper, view, model }, false);
}

/** Whether a line has only the table's cards in it, so that no guest's own words would reach the model. */
function isFromTable({ grid, hand }: ScorpionView): (cards: string[]) => boolean {
  const faces = [...grid, ...hand].flatMap(({ faces }) =>
    faces.flatMap((face) => [face, withoutArticle(face)]),
  );
  const texts = new Set(
    faces.flatMap((face) => [null, ...MARKS].map((mark) => face + signAfter(face, mark))),
  );
  return (cards) => cards.every((card) => texts.has(card));
}

/** Has the model at the desk judge whatever the built-in answer rates without it. */
export async function adviseAtDesk(
  question: Question,
  builtIn: Answer,
  {
    keeper,
    view,
    isGuest,
    modelAtDesk,
    thinker,
    game,
    seed,
    recent,
    knowledge,
    signal,
  }: Advising<ScorpionTypes>,
): Promise<Answer> {
  const ratings =
    builtIn.topic === 'rate' ? builtIn.ratings : builtIn.topic === 'verdict' ? builtIn.articles : [];
  if (!judges(keeper) || ratings.every(({ source }) => source)) return builtIn;
  const asked = question.topic === 'rate' ? question.headlines : null;
  if (isGuest && asked && !asked.every(isFromTable(view))) return builtIn;
  const model = await modelAtDesk(true);
  // Nobody stands in for a model that was never given the job.
  if (!model || sayOf(model) === 0) return builtIn;
  const lines = asked?.toSorted((a, b) => b.length - a.length).map(printed) ?? linesIn(view);
  const settled = await settle(lines, { keeper, view, model }, true);
  const kept = { ...keeper.all, ...settled };
  return (await thinker.run(
    'advise',
    { game, view, draft: null, seed, recent, knowledge, kept, question },
    signal,
  )) as Answer;
}

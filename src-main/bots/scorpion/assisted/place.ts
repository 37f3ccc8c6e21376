import type { ScorpionTypes } from '@shared/games/scorpion/contract';
import { at, maxBy } from '@shared/lists';
import { TRUSTED } from '@shared/model-jobs';
import type { ModelTurn } from '../../assistant';
import type { Decision } from '../../players';
import { sayOf, senseByModel } from './judge';

/** The built-in bot plans, and a trusted model corrects what it expects of each line that the card would finish. */
export async function place(turn: ModelTurn<ScorpionTypes>): Promise<Decision | null> {
  const { model, thinker, bot, view, seed, company, knowledge, signal } = turn;
  if (model.trust.judge < TRUSTED || bot === 'random') return null;
  const options = await thinker.run('shortlistPlacements', { bot, view, seed, company, knowledge }, signal);
  const builtIn: Decision = { action: at(options, 0).action, source: 'builtin' };
  if (options.length < 2 || options.every(({ finished }) => finished.length === 0)) return builtIn;

  for (const option of options) {
    for (const { text, sense } of option.finished) {
      const opinion = await senseByModel(model.ask, text);
      // Half a comparison would favour whichever lines were not read.
      if (opinion === null) return builtIn;
      option.value += sayOf(model) * (opinion - sense);
    }
  }
  return { action: maxBy(options, ({ value }) => value).action, source: 'model' };
}

import type { Answer, Question, Rating } from '@shared/games/scorpion/advice';
import type { ScorpionDraft, ScorpionView } from '@shared/games/scorpion/contract';
import type { Draft, View } from '@shared/games/theory/contract';
import { at } from '@shared/lists';
import { builtInPlayers, type Decision, type Errand, type Players } from '../bots/players';
import type { Thinker } from '../bots/thinker';
import { PATIENCE } from './patience';
import { writeChain } from './play/chain';
import { blend, senseByModel } from './play/judge';
import { place, tellStory } from './play/scorpion';
import { vote } from './play/vote';
import type { Ask } from './question';
import type { Switchboard } from './switchboard';

const REMEMBERED_RATINGS = 2000;

/** Null leaves the turn to the built-in bot. */
type Move = (ask: Ask, thinker: Thinker, bot: string, errand: Errand) => Promise<Decision | null>;

/** By game and kind of prompt. A person's unfinished work is left to the built-in bot, which keeps it. */
const MOVES: Record<string, Move> = {
  async 'theory write'(ask, thinker, bot, { view, draft, seed, signal }) {
    const { screen, seat } = view as View;
    if (!screen?.task || (draft as Draft | null)?.text?.trim()) return null;
    const { words, source } = await writeChain(
      ask,
      thinker,
      { bot, turn: seat ?? 0, task: screen.task, seed },
      signal,
    );
    return { action: { type: 'write', text: words.join('\n') }, source };
  },
  'theory vote': (ask, thinker, bot, { view, seed, signal }) =>
    vote(ask, thinker, { bot, view: view as View, seed }, signal),
  'scorpion place': (ask, thinker, bot, { view, seed, signal }) =>
    place(ask, thinker, { bot, view: view as ScorpionView, seed }, signal),
  'scorpion story': async (ask, _thinker, bot, { view, draft, seed }) =>
    (draft as ScorpionDraft | null)?.story?.trim()
      ? null
      : tellStory(ask, { bot, view: view as ScorpionView, seed }),
};

/** The built-in players, with a model wherever a seat or the editor's desk has one. */
export function modelPlayers(switchboard: Switchboard, thinker: Thinker): Players {
  const builtIn = builtInPlayers(thinker);
  const { options } = switchboard;
  /** So that a headline's stars are the same wherever it is shown. */
  const senses = new Map<string, number>();

  async function rate(
    model: string,
    headlines: string[][],
    ratings: Rating[],
    closed: AbortSignal,
  ): Promise<Answer> {
    const link = switchboard.linkTo(model, 'desk');
    link.serve(closed);
    if (senses.size > REMEMBERED_RATINGS) senses.clear();
    const blended = await link.consult({ totalMs: PATIENCE.rating, signal: closed }, async (ask) => {
      const all: Rating[] = [];
      for (const [index, cards] of headlines.entries()) {
        const key = JSON.stringify([model, cards]);
        const sense = senses.get(key) ?? (await senseByModel(ask, cards));
        if (sense !== null) senses.set(key, sense);
        all.push(blend(at(ratings, index), sense));
      }
      return all;
    });
    return { topic: 'rate', ratings: blended };
  }

  return {
    prepare(game, bots, closed) {
      const { judgeModel } = options.settings();
      for (const { model } of bots) if (model && game !== 'generals') switchboard.linkTo(model).serve(closed);
      if (judgeModel && game === 'scorpion') switchboard.linkTo(judgeModel, 'desk').serve(closed);
    },

    async decide(bot, prompt, errand, report) {
      const move = MOVES[`${errand.game} ${prompt.kind}`];
      if (!move || !bot.model) return builtIn.decide(bot, prompt, errand, report);
      const totalMs = prompt.kind === 'write' ? PATIENCE.list : PATIENCE.move;
      const decision = await switchboard
        .linkTo(bot.model)
        .consult({ totalMs, signal: errand.signal, report }, (ask) => move(ask, thinker, bot.bot, errand));
      return decision ?? { ...(await builtIn.decide(bot, prompt, errand, report)), source: 'builtin' };
    },

    async advise(question, errand) {
      const answer = await builtIn.advise(question, errand);
      const { judgeModel } = options.settings();
      if (errand.game !== 'scorpion' || !judgeModel) return answer;
      const [asked, given] = [question as Question, answer as Answer];
      return asked.topic === 'rate' && given.topic === 'rate'
        ? rate(judgeModel, asked.headlines, given.ratings, errand.signal)
        : answer;
    },
  };
}

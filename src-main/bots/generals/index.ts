import type { GeneralsTypes } from '@shared/games/generals/contract';
import type { GameBots } from '../bot';
import { account } from './coach/account';
import { hint, review } from './coach/coach';
import { cardOf, codeOf } from './engine/cards';
import { knowledgeFromView, turnOf } from './knowledge';
import { PLAYER_IDS, PLAYERS } from './players';

export const bots: GameBots<GeneralsTypes> = {
  decide(botId, { view, random, budget }) {
    const startedAt = performance.now();
    const id = PLAYER_IDS.find((known) => known === botId);
    if (!id) throw new Error(`Generals has no bot called "${botId}"`);
    if (!view.ask) throw new Error('This seat is not asked anything');

    if (view.ask.kind === 'draft') {
      const kept = PLAYERS[id].keep(view.ask.choices.map(codeOf), view.position.rules, random);
      return { type: 'keep', card: cardOf(kept) };
    }
    const knowledge = knowledgeFromView(view);
    return {
      type: 'turn',
      turn: turnOf(knowledge.board, PLAYERS[id].move(knowledge, random, budget, startedAt)),
    };
  },

  advise(question, situation) {
    if (question.topic === 'account') return account(situation);
    return question.topic === 'hint' ? hint(situation) : review(situation, question.played);
  },
};

import { questionSchema } from '@shared/games/generals/advice';
import { checkTurn } from '@shared/games/generals/check-turn';
import { actionSchema, optionsSchema, turnSchema, type GeneralsTypes } from '@shared/games/generals/contract';
import { seatsOf } from '@shared/games/generals/sides';
import { extendsTurn } from '@shared/games/generals/turns';
import { accept, refuse } from '@shared/result';
import { GENERALS_REFUSALS as text } from '@shared/text/generals';
import type { Game } from '../game';
import { logOf } from './log';
import { keep, openGame } from './opening';
import { playTurn } from './play';
import type { GeneralsState } from './state';
import { promptOf, studyViewOf, viewOf } from './view';

const SEATS = { min: 2, max: 4 };

export const generals: Game<GeneralsState, GeneralsTypes> = {
  id: 'generals',
  seats: SEATS,
  undoable: true,
  schemas: { options: optionsSchema, action: actionSchema, draft: turnSchema, question: questionSchema },

  cardsNeeded: () => ({}),

  setup({ seatCount, options }, chance) {
    if (seatCount < SEATS.min || seatCount > SEATS.max) return refuse('seat-count', text.seatCount);
    if ((options.starter ?? 0) >= seatCount) return refuse('no-such-starter', text.noSuchStarter);
    return accept(openGame(seatCount, options, chance));
  },

  prompt: promptOf,

  apply(state, seat, action, chance) {
    if (!promptOf(state, seat)) return refuse('not-your-turn', text.notYourTurn);
    if (action.type === 'keep')
      return state.phase === 'draft'
        ? keep(state, seat, action.card, chance)
        : refuse('draft-over', text.draftOver);
    return state.phase === 'play'
      ? playTurn(state, action.turn, chance)
      : refuse('draft-first', text.draftFirst);
  },

  outcome({ phase, position, winner }) {
    if (phase !== 'over') return null;
    return { winners: winner === null ? [] : seatsOf(position.rules, winner), turns: position.turnsPlayed };
  },

  view: viewOf,
  studyView: studyViewOf,
  log: (state, _viewer, names, telling) => logOf(state, names, telling?.since),

  checkDraft(state, seat, draft) {
    const { ask } = viewOf(state, seat);
    return { canFinish: ask?.kind === 'turn' && ask.turns.some(({ turn }) => extendsTurn(turn, draft)) };
  },

  advice(state, viewer, question, about) {
    if (question.topic !== 'hint' && state.phase !== 'over')
      return refuse('game-in-progress', text.reviewAfterGame);
    if (question.topic === 'account')
      return about?.earlier.length === 0 ? refuse('no-such-turn', text.nothingToReview) : accept({});
    if (question.topic === 'review') {
      if (about && about.ask?.kind !== 'turn') return refuse('no-such-turn', text.nothingToReview);
      const legal = about && checkTurn(about.position, about.paratrooper, question.played);
      return legal?.ok === false ? legal : accept({});
    }
    if (!state.options.hints) return refuse('hints-off', text.hintsOff);
    if (viewer === null || !promptOf(state, viewer)) return refuse('not-your-turn', text.hintOnTurn);
    return accept({ practice: true });
  },

  defaultsFor: (people) => ({ hints: people < 2 }),

  nextOptions: ({ options, starter, position }) => ({
    ...options,
    starter: ((starter ?? 0) + 1) % position.rules.seatCount,
  }),
};

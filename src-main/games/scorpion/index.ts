import { questionSchema } from '@shared/games/scorpion/advice';
import { OPENING_BEATS } from '@shared/games/scorpion/constants';
import {
  actionSchema,
  draftSchema,
  optionsSchema,
  type ScorpionAction,
  type ScorpionTypes,
} from '@shared/games/scorpion/contract';
import { sceneOf } from '@shared/games/scorpion/scenes';
import { cardWork, storyWork } from '@shared/games/scorpion/works';
import type { Seat } from '@shared/games/types';
import { range } from '@shared/lists';
import { accept, type Result } from '@shared/result';
import type { Game } from '../game';
import { place, rework } from './cards';
import { log } from './log';
import { mends } from './mends';
import { keepOutgrown } from './outgrown';
import { punctuate } from './punctuate';
import { isFinished, moverOf, refusal, type State } from './state';
import { ask, decline, takeBack, tell } from './stories';
import { cardsNeeded, setup, spareCards } from './turns';
import { askedOf, view } from './view';

export type { State } from './state';

const withStoriesKept = (before: State, changed: Result<State>): Result<State> =>
  changed.ok ? accept(keepOutgrown(before, changed.value)) : changed;

function apply(state: State, seat: Seat, action: ScorpionAction): Result<State> {
  switch (action.type) {
    case 'punctuate':
      return punctuate(state, seat, action);
    case 'ask':
      return ask(state, seat, action);
    case 'tell':
      return tell(state, seat, action);
    case 'decline':
      return decline(state, seat);
    case 'takeBack':
      return withStoriesKept(state, takeBack(state, seat));
    default:
      if (isFinished(state)) return refusal('game-over');
      if (state.request) return refusal('story-pending');
      if (seat !== moverOf(state)) return refusal('not-your-turn');
      return withStoriesKept(state, action.type === 'place' ? place(state, action) : rework(state, action));
  }
}

export const scorpion: Game<State, ScorpionTypes> = {
  id: 'scorpion',
  seats: { min: 1, max: 6 },
  undoable: true,
  mends,
  schemas: { options: optionsSchema, action: actionSchema, draft: draftSchema, question: questionSchema },
  cardsNeeded,
  spareCards,
  setup,
  apply,
  view,
  sceneOf,
  log,

  workOf(_before, _after, _seat, action) {
    if (action?.type === 'tell') return [storyWork(action.headline)];
    return action && 'card' in action ? [cardWork(action.card)] : [];
  },

  prompt(state, seat) {
    const kind = askedOf(state, seat);
    const opensTurn = kind === 'place' && state.board.hand.length > 1;
    return { kind, due: kind !== 'watch', ...(opensTurn && { beats: OPENING_BEATS }) };
  },

  outcome: (state) =>
    isFinished(state) ? { winners: range(state.seatCount), turns: state.board.turn } : null,

  recalls: ['story', 'verdict'],

  checkDraft: () => null,

  cardTextsIn: ({ grid, hand }) => [...grid, ...hand].flatMap(({ faces }) => faces),
  words: {
    typedFields: ['story'],
    linesIn: ({ grid, headlines, looseStories }) => [
      ...grid.toSorted((a, b) => a.order - b.order).map(({ text }) => text),
      ...[...looseStories, ...headlines.flatMap(({ earlier, story }) => [...earlier, story])].flatMap(
        (story) => story?.text ?? [],
      ),
    ],
  },

  advice(state, viewer, { topic }) {
    if (topic === 'hint' && (viewer === null || askedOf(state, viewer) !== 'place'))
      return refusal('no-hint');
    if (topic === 'verdict' && !isFinished(state)) return refusal('unfinished');
    return accept({});
  },
};

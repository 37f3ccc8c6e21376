import type { PromptKind, ScorpionView } from '@shared/games/scorpion/contract';
import { legalPlaces } from '@shared/games/scorpion/grid';
import type { Seat, Viewer } from '@shared/games/types';
import { reworksOf } from './cards';
import { earlierStories, handOf, headlinesOf, isFinished, moverOf, type State } from './state';
import { requestOf } from './stories';

export function askedOf(state: State, seat: Seat): PromptKind {
  if (state.request) return state.request.author === seat ? 'story' : 'watch';
  return !isFinished(state) && seat === moverOf(state) ? 'place' : 'watch';
}

/** The stock is the game's only secret, and nobody sees it. */
export function view(state: State, viewer: Viewer): ScorpionView {
  const { board, options } = state;
  const asked = viewer === null ? null : askedOf(state, viewer);
  return {
    seat: viewer,
    asked,
    seatCount: state.seatCount,
    options,
    turn: board.turn,
    mover: moverOf(state),
    finished: isFinished(state),
    hand: handOf(state).map((card) => ({ ...card, places: legalPlaces(board.grid, card.kind, options) })),
    grid: board.grid,
    headlines: headlinesOf(state),
    looseStories: earlierStories(state, null),
    request: requestOf(state),
    reworks: asked === 'place' ? reworksOf(state) : {},
    takenBack: state.takenBack
      .filter(({ turn }) => turn === board.turn)
      .map(({ turn, ...placement }) => placement),
    stock: { headline: board.stock.headline.length, trivia: board.stock.trivia.length },
  };
}

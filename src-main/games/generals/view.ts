import type { Ask, EarlierTurn, GeneralsView } from '@shared/games/generals/contract';
import { frontsOf } from '@shared/games/generals/fronts';
import { EARLIER_TURNS } from '@shared/games/generals/sides';
import { commandingSides, legalTurns } from '@shared/games/generals/turns';
import type { Prompt, Seat, Viewer } from '@shared/games/types';
import { at } from '@shared/lists';
import { draftChoices } from './opening';
import { positionOf, type GeneralsState } from './state';

export function promptOf({ phase, position }: GeneralsState, seat: Seat): Prompt | null {
  if (phase === 'draft' && !position.paratroopers[seat]) return { kind: 'draft', due: true, secret: true };
  if (phase !== 'play' || position.mover !== seat) return null;
  // The first turn waits for the deal and the colour flip to be seen.
  return { kind: 'turn', due: true, beats: position.turnsPlayed === 0 ? 3 : 2 };
}

function askOf(state: GeneralsState, seat: Seat): Ask | null {
  if (!promptOf(state, seat)) return null;
  if (state.phase === 'draft') return { kind: 'draft', choices: draftChoices(state, seat) };
  return { kind: 'turn', turns: legalTurns(positionOf(state), at(state.hands, seat).paratrooper) };
}

const latestMoves = ({ events }: GeneralsState) =>
  events.filter((event) => event.kind === 'move').slice(-EARLIER_TURNS);

const earlierTurns = (state: GeneralsState): EarlierTurn[] =>
  latestMoves(state).map(({ position, move }) => ({ position, placed: move.placed }));

export function viewOf(state: GeneralsState, viewer: Viewer): GeneralsView {
  const { phase, options, seen, starter, flip, winner } = state;
  const position = positionOf(state);
  const fronts = frontsOf(position.armies);
  const hand = viewer === null ? null : at(state.hands, viewer);
  const ask = viewer === null ? null : askOf(state, viewer);
  return {
    seat: viewer,
    phase,
    options,
    position,
    fronts,
    seen,
    offer: hand?.offer ?? [],
    paratrooper: hand?.paratrooper ?? null,
    starter,
    flip,
    last: latestMoves(state).at(-1)?.move ?? null,
    earlier: ask ? earlierTurns(state) : [],
    threats: phase === 'play' ? commandingSides(position.rules, fronts) : [],
    winner,
    ask,
  };
}

/** A review follows one seat through everybody's turns, so it needs the earlier ones whoever is to move. */
export const studyViewOf = (state: GeneralsState, seat: Seat): GeneralsView => ({
  ...viewOf(state, seat),
  earlier: earlierTurns(state),
});

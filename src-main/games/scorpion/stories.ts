import type { ActionOf, Headline, StoryRequest } from '@shared/games/scorpion/contract';
import { mayTell, titleCase } from '@shared/games/scorpion/headlines';
import type { Seat } from '@shared/games/types';
import { accept, type Result } from '@shared/result';
import { filed } from './archive';
import { rewound } from './checkpoints';
import { findHeadline, latestOf, noted, refusal, type State } from './state';

/** Of one turn's, which the view lists so that a bot does not repeat them. */
const MAX_TAKEN_BACK = 100;

export function requestOf(state: State): StoryRequest | null {
  if (!state.request) return null;
  return {
    ...state.request,
    canTakeBack: findHeadline(state, state.request.headline)?.challengeable ?? false,
    canDecline: state.options.sense === 'breakable',
  };
}

/** The headline whose story this seat owes. */
function owedBy(state: State, seat: Seat): Headline | undefined {
  return state.request?.author === seat ? findHeadline(state, state.request.headline) : undefined;
}

export function ask(state: State, seat: Seat, action: ActionOf<'ask'>): Result<State> {
  if (state.request) return refusal('story-pending');
  const headline = findHeadline(state, action.headline);
  if (!headline) return refusal('no-such-headline');
  if (headline.story) return refusal('already-told');
  const request = { headline: headline.id, by: seat, author: headline.author };
  return accept(noted({ ...state, request }, { type: 'asked', seat, headline: headline.text }));
}

export function tell(state: State, seat: Seat, action: ActionOf<'tell'>): Result<State> {
  const headline = findHeadline(state, action.headline);
  if (!headline) return refusal('no-such-headline');
  if (!mayTell(headline, seat, state.request)) return refusal('not-author');
  const wasAsked = state.request?.headline === headline.id;
  const story = action.story?.replace(/[\s\p{Cc}]+/gu, ' ').trim() ?? null;
  if (story === '' || (story === null && !wasAsked)) return refusal('empty-story');

  // An earlier story is no longer on offer once it is filed again, or its writer has followed it up.
  const isReplaced = ({ story: { by, text }, heir }: State['outgrown'][number]): boolean =>
    story !== null && (text === story || (by === seat && heir === headline.id));
  const next = {
    ...state,
    stories: filed(state.stories, headline.id, { by: seat, text: story }),
    outgrown: state.outgrown.filter((earlier) => !isReplaced(earlier)),
    request: wasAsked ? null : state.request,
  };
  const about = { seat, headline: headline.text };
  return accept(
    noted(next, story === null ? { type: 'toldAloud', ...about } : { type: 'told', ...about, story }),
  );
}

export function decline(state: State, seat: Seat): Result<State> {
  const headline = owedBy(state, seat);
  if (!headline) return refusal('not-asked');
  if (state.options.sense === 'kept') return refusal('story-owed');
  return accept(noted({ ...state, request: null }, { type: 'declined', seat, headline: headline.text }));
}

/** Rewinds to just before the challenged headline's latest card, so whatever followed it is undone too. */
export function takeBack(state: State, seat: Seat): Result<State> {
  const headline = owedBy(state, seat);
  if (!headline) return refusal('not-asked');
  const { id, answer, row, column, order, text } = latestOf(headline.cards);
  const earlier = headline.challengeable && rewound(state, order);
  if (!earlier) return refusal('too-late');

  const placement = { turn: earlier.board.turn, card: id, answer, place: { row, column } };
  const takenBack = [...state.takenBack, placement].slice(-MAX_TAKEN_BACK);
  const next = { ...state, ...earlier, request: null, takenBack };
  return accept(noted(next, { type: 'tookBack', seat, card: titleCase(text) }));
}

import { questionSchema } from '@shared/games/theory/advice';
import {
  actionSchema,
  draftSchema,
  optionsSchema,
  type Ask,
  type TheoryTypes,
} from '@shared/games/theory/contract';
import { COUNTDOWN_SECONDS, NUDGES_PER_LIST, SEATS } from '@shared/games/theory/limits';
import type { Prompt, Seat } from '@shared/games/types';
import { at } from '@shared/lists';
import { accept, refuse } from '@shared/result';
import { refusalText } from '@shared/text/theory-rules';
import { readToday, type Game } from '../game';
import { apply, workingCopy } from './apply';
import { finaleOf } from './awards';
import { checkList } from './check-list';
import { cardsNeeded, setup } from './deal';
import { listWork, log, voteWork } from './log';
import { currentRound, listOf, taskOf, waitingOn, type State } from './state';
import { view } from './view';
import { runOutOfTime } from './writing';

const MANNERS: Record<Ask, Omit<Prompt, 'kind' | 'due'>> = {
  arrange: { beats: 3 },
  write: { secret: true, beats: 2 },
  accuse: { secret: true },
  read: { beats: 1.2 },
  vote: { secret: true },
  continue: { communal: true, beats: 8 },
  split: { secret: true },
  reveal: { beats: 3 },
};
/** A finished board stays up long enough to be admired. */
const BEATS_AFTER_A_LIST = 3.5;

function prompt(state: State, seat: Seat): Prompt | null {
  const { phase } = state;
  if (phase === 'over' || !waitingOn(state).includes(seat)) return null;
  const lingers = phase === 'read' && listOf(currentRound(state), seat).told;
  return { kind: phase, due: true, ...MANNERS[phase], ...(lingers && { beats: BEATS_AFTER_A_LIST }) };
}

export const theory: Game<State, TheoryTypes> = {
  id: 'theory',
  seats: SEATS,
  undoable: false,
  schemas: { options: optionsSchema, action: actionSchema, draft: draftSchema, question: questionSchema },

  cardsNeeded,
  setup,
  prompt,
  apply,
  outcome(state) {
    const finale = finaleOf(state);
    return finale && { winners: finale.winners, turns: state.rounds.length };
  },

  view,
  log,
  workOf(before, _after, _seat, action) {
    const round = before.rounds.length;
    if (before.phase === 'write') return [listWork(round)];
    return action?.type === 'vote' ? [voteWork(round)] : [];
  },
  recalls: ['write'],
  checkDraft: (state, seat, { text }) =>
    text === undefined ? null : checkList(text, taskOf(currentRound(state), seat)),
  advice(state, viewer, { topic }) {
    // The other topics are about lists that have been read, and the adviser gets no more than the asker's view.
    if (topic !== 'nudge') return accept({});
    return viewer !== null && prompt(state, viewer)?.kind === 'write'
      ? accept({ limit: NUDGES_PER_LIST })
      : refuse('no-nudge', refusalText.noNudge);
  },

  timing: {
    hurry: ({ phase, options }) =>
      phase === 'write' && options.countdown
        ? {
            minimumMs: options.minimumSeconds * 1000,
            countdownMs: COUNTDOWN_SECONDS * 1000,
            onPaper: options.paper,
          }
        : null,
    expire(state, seat, draft, _chance, read = readToday) {
      if (prompt(state, seat)?.kind !== 'write') return state;
      const next = workingCopy(state);
      runOutOfTime(next, seat, draft?.text ?? '', read);
      return next;
    },
  },
  nextOptions: ({ options, rounds, seatCount }) => ({
    ...options,
    firstArchitect: (at(rounds, 0).architect + 1) % seatCount,
  }),
};

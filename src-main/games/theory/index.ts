import { questionSchema } from '@shared/games/theory/advice';
import {
  actionSchema,
  draftSchema,
  optionsSchema,
  type Ask,
  type TheoryTypes,
} from '@shared/games/theory/contract';
import { COUNTDOWN_SECONDS, NUDGES_PER_LIST, SEATS } from '@shared/games/theory/limits';
import { beatsFor } from '@shared/games/theory/pacing';
import { listWork, voteWork } from '@shared/games/theory/works';
import { sceneOf } from '@shared/games/theory/scenes';
import type { Prompt, Seat } from '@shared/games/types';
import { at } from '@shared/lists';
import { accept, refuse } from '@shared/result';
import { refusalText } from '@shared/text/theory-rules';
import { readToday, type Game, type Hurry } from '../game';
import { apply, workingCopy } from './apply';
import { finaleOf } from './awards';
import { checkList } from './check-list';
import { cardsNeeded, setup } from './deal';
import { log } from './log';
import { currentRound, listOf, taskOf, waitingOn, type State } from './state';
import { view } from './view';
import { runOutOfTime } from './writing';

const SECRET: readonly Ask[] = ['write', 'accuse', 'vote', 'split'];

function prompt(state: State, seat: Seat): Prompt | null {
  const { phase } = state;
  if (phase === 'over' || !waitingOn(state).includes(seat)) return null;
  const isAdmired = phase === 'read' && listOf(currentRound(state), seat).told;
  const beats = beatsFor(state.seatCount)[isAdmired ? 'admire' : phase];
  return {
    kind: phase,
    due: true,
    ...(SECRET.includes(phase) && { secret: true }),
    ...(phase === 'continue' && { communal: true }),
    ...(beats !== 1 && { beats }),
  };
}

function hurry({ phase, options }: State): Hurry | null {
  const { countdown, minimumSeconds, timerSeconds, paper } = options;
  if (phase !== 'write' || !(countdown || timerSeconds)) return null;
  return {
    // Without the countdown, the last writer keeps the whole of the timer.
    minimumMs: (countdown ? minimumSeconds : (timerSeconds ?? 0)) * 1000,
    countdownMs: COUNTDOWN_SECONDS * 1000,
    onPaper: paper,
    ...(timerSeconds && { maximumMs: timerSeconds * 1000 }),
  };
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
  sceneOf,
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

  cardTextsIn: ({ past, round, screen }) => [
    ...[...past, round].flatMap(({ conspiracy, culprits, offer, accomplices, lists }) => [
      ...conspiracy.keywords,
      ...culprits,
      ...[...offer.flatMap(({ faces }) => faces), ...accomplices].map(({ text }) => text),
      ...lists.flatMap(({ entries }) => entries.flatMap(({ text, role }) => (role ? text : []))),
    ]),
    ...(screen?.task?.accomplices ?? []),
  ],
  words: {
    typedFields: ['text', 'reason'],
    linesIn: ({ past, round }) =>
      [...past, round].flatMap(({ lists, votes }) => [
        ...lists.flatMap(({ entries }) => entries.flatMap(({ text, role }) => (role ? [] : text))),
        ...(votes ?? []).flatMap(({ reason }) => reason ?? []),
      ]),
  },
  timing: {
    hurry,
    expire(state, seat, draft, _chance, read = readToday) {
      if (prompt(state, seat)?.kind !== 'write') return state;
      const next = workingCopy(state);
      runOutOfTime(next, seat, draft?.text ?? '', read);
      return next;
    },
  },
  nextOptions: ({ options, rounds, seatCount }) => ({
    ...options,
    // After a short game, those who have not been Architect come first.
    firstArchitect: (at(rounds, 0).architect + (rounds.length % seatCount || 1)) % seatCount,
  }),
};

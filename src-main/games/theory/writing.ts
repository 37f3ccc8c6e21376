import type { Entry, Feedback } from '@shared/games/theory/contract';
import { MAX_ENTRIES, MAX_ENTRY_LENGTH } from '@shared/games/theory/limits';
import type { Seat } from '@shared/games/types';
import { at } from '@shared/lists';
import { refuse, type Refused } from '@shared/result';
import { refusalText } from '@shared/text/theory-rules';
import { checkList } from './check-list';
import { currentRound, listOf, taskOf, type List, type Round, type State } from './state';

const BLANK: List = { entries: [], culprit: null, paper: false, unfinished: false, shown: 0, told: false };

function shortened(text: string): string {
  const characters = [...text];
  return characters.length > MAX_ENTRY_LENGTH
    ? `${characters.slice(0, MAX_ENTRY_LENGTH - 1).join('')}…`
    : text;
}

/** An unfinished list is cut to the limits and accuses nobody; a valid one passes unchanged. */
function entriesOf(round: Round, feedback: Feedback, accuses: boolean): Entry[] {
  const secretPlace = round.secrets.length > 0 ? feedback.accomplices[1] : null;
  return feedback.entries.slice(0, MAX_ENTRIES).map((entry, place) => {
    if (place === secretPlace) return { ...entry, secret: true };
    return entry.role && (accuses || entry.role !== 'culprit') ? entry : { text: shortened(entry.text) };
  });
}

const refuseList = ({ problems }: Feedback): Refused =>
  refuse(at(problems, 0).code, problems.map(({ message }) => message).join(' '));

function readOnceAllAreIn(state: State): void {
  const round = currentRound(state);
  if (round.lists.includes(null)) return;
  if (listOf(round, round.architect).culprit === null) {
    state.phase = 'accuse';
  } else {
    state.phase = 'read';
    round.readers = 1;
  }
}

function handIn(state: State, seat: Seat, list: Partial<List>): undefined {
  currentRound(state).lists[seat] = { ...BLANK, ...list };
  readOnceAllAreIn(state);
}

export function write(state: State, seat: Seat, text: string): Refused | undefined {
  const round = currentRound(state);
  const feedback = checkList(text, taskOf(round, seat));
  if (!feedback.valid) return refuseList(feedback);
  handIn(state, seat, { entries: entriesOf(round, feedback, true), culprit: feedback.culprit });
}

export function writeOnPaper(state: State, seat: Seat, culprit: number): Refused | undefined {
  return state.options.paper
    ? handIn(state, seat, { paper: true, culprit })
    : refuse('no-paper', refusalText.noPaper);
}

export function runOutOfTime(state: State, seat: Seat, text: string): void {
  const round = currentRound(state);
  const feedback = checkList(text, taskOf(round, seat));
  handIn(state, seat, {
    entries: entriesOf(round, feedback, feedback.valid),
    culprit: feedback.valid ? feedback.culprit : null,
    unfinished: !feedback.valid,
    paper: state.options.paper && feedback.entries.length === 0,
  });
}

export function accuseLate(state: State, seat: Seat, culprit: number): undefined {
  listOf(currentRound(state), seat).culprit = culprit;
  readOnceAllAreIn(state);
}

/** Turns a paper list into a typed one. By now others have been heard, so its culprit cannot change. */
export function typeIn(state: State, seat: Seat, text: string): Refused | undefined {
  const round = currentRound(state);
  const list = listOf(round, seat);
  if (!list.paper || list.told) return refuse('wrong-action', refusalText.notNow('read'));
  const feedback = checkList(text, taskOf(round, seat));
  if (list.unfinished) {
    if (feedback.entries.length === 0) return refuseList(feedback);
  } else {
    if (!feedback.valid) return refuseList(feedback);
    if (feedback.culprit !== list.culprit)
      return refuse('other-culprit', refusalText.otherCulprit(at(round.culprits, list.culprit ?? 0)));
  }
  list.entries = entriesOf(round, feedback, !list.unfinished);
  list.paper = false;
}

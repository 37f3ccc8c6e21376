import type { Seat } from '@shared/games/types';
import { at } from '@shared/lists';
import { refuse, type Refused } from '@shared/result';
import { refusalText } from '@shared/text/theory-rules';
import type { ReadText } from '../game';
import { listReader } from './reading';
import { currentRound, listOf, type List, type State } from './state';

const BLANK: List = { entries: [], culprit: null, paper: false, unfinished: false, shown: 0, told: false };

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

export function write(state: State, seat: Seat, text: string, read: ReadText): Refused | undefined {
  const reading = read(listReader(state, seat, text, 'whole'));
  return reading.ok ? handIn(state, seat, reading.value) : reading;
}

export function writeOnPaper(state: State, seat: Seat, culprit: number): Refused | undefined {
  return state.options.paper
    ? handIn(state, seat, { paper: true, culprit })
    : refuse('no-paper', refusalText.noPaper);
}

export function runOutOfTime(state: State, seat: Seat, text: string, read: ReadText): void {
  const reading = read(listReader(state, seat, text, 'cut-short'));
  // Any text will do here, so only a damaged save is refused.
  if (!reading.ok) throw new Error(reading.error.message);
  const { entries, culprit } = reading.value;
  const paper = state.options.paper && entries.length === 0;
  handIn(state, seat, { entries, culprit, unfinished: culprit === null, paper });
}

export function accuseLate(state: State, seat: Seat, culprit: number): undefined {
  listOf(currentRound(state), seat).culprit = culprit;
  readOnceAllAreIn(state);
}

/** Turns a paper list into a typed one. By now others have been heard, so its culprit cannot change. */
export function typeIn(state: State, seat: Seat, text: string, read: ReadText): Refused | undefined {
  const round = currentRound(state);
  const list = listOf(round, seat);
  if (!list.paper || list.told) return refuse('wrong-action', refusalText.notNow('read'));
  const reading = read(listReader(state, seat, text, list.unfinished ? 'typed-in-cut-short' : 'whole'));
  if (!reading.ok) return reading;
  if (!list.unfinished && reading.value.culprit !== list.culprit)
    return refuse('other-culprit', refusalText.otherCulprit(at(round.culprits, list.culprit ?? 0)));
  list.entries = reading.value.entries;
  list.paper = false;
}

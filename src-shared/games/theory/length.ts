import { range, sum } from '../../lists';
import { BEAT_MS } from '../../preferences';
import { SUGGESTED_SECONDS, type Gathering, type Length } from '../length';
import type { Options } from './contract';
import { COUNTDOWN_SECONDS } from './limits';
import { beatsFor } from './pacing';
import { publishedRounds, roundCount } from './rounds';

/** The seconds allowed for what people do. Where several act at once, it is the time of the slowest. */
export const ALLOWANCES = {
  arrange: 15,
  writeAlone: 120,
  writeTogether: 180,
  pair: 2.5,
  rest: 4,
  vote: 15,
  voteForEachList: 2,
  awards: 15,
  split: 20,
  reveal: 10,
};
export const ENTRIES = { person: 10, bot: 12 };
const SUGGESTED_TIMER_SECONDS = 120;

/** About how long a television spends on a round's culprit and votes, and on the Powers. */
const sceneBeats = (seatCount: number) => ({ round: 8.5 + Math.min(24, 2.5 * seatCount), end: 12.6 });

function writingSeconds(
  { timerSeconds, countdown, minimumSeconds = 0 }: Partial<Options>,
  atOnce: number,
): number {
  const unhurried = atOnce > 1 ? ALLOWANCES.writeTogether : ALLOWANCES.writeAlone;
  const hurried = Math.max(minimumSeconds, ALLOWANCES.writeAlone) + COUNTDOWN_SECONDS;
  return Math.min(timerSeconds ?? unhurried, countdown ? hurried : Infinity);
}

function secondsFor(options: Partial<Options>, { occupants, pace, televised }: Gathering): number {
  const seatCount = occupants.length;
  const beat = BEAT_MS[pace] / 1000;
  const beats = beatsFor(seatCount);
  const people = occupants.filter(({ kind }) => kind !== 'bot').length;
  const bots = seatCount - people;
  // People at the host's screen take turns at its keyboard, but may write on paper at once.
  const turns = Math.max(1, occupants.filter(({ kind }) => kind === 'person').length);
  const writingTurns = options.paper ? 1 : turns;
  const together = (seconds: number, botBeats: number): number =>
    Math.max(people > 0 ? seconds : 0, botBeats * beat);
  const byOne = (seconds: number, botBeats: number): number => people * seconds + bots * botBeats * beat;
  const scenes = televised ? sceneBeats(seatCount) : { round: 0, end: 0 };

  const round = sum([
    byOne(ALLOWANCES.arrange, beats.arrange) / seatCount,
    together(writingTurns * writingSeconds(options, people - writingTurns + 1), beats.write),
    byOne(
      (ENTRIES.person - 1) * ALLOWANCES.pair + ALLOWANCES.rest,
      (ENTRIES.bot - 1) * beats.read + beats.admire,
    ),
    together(turns * (ALLOWANCES.vote + (seatCount - 1) * ALLOWANCES.voteForEachList), beats.vote),
    together(ALLOWANCES.awards, beats.continue),
    scenes.round * beat,
  ]);
  const end = together(turns * ALLOWANCES.split, beats.split) + ALLOWANCES.reveal + scenes.end * beat;
  return roundCount(seatCount, options) * round + end;
}

/** As many rounds as fit, up to the published number, with a timer wherever people would wait for each other. */
function suggest(options: Partial<Options>, gathering: Gathering): Partial<Options> {
  const { occupants } = gathering;
  const hasCompany = occupants.filter(({ kind }) => kind !== 'bot').length > 1;
  const timerSeconds = options.timerSeconds ?? (hasCompany ? SUGGESTED_TIMER_SECONDS : null);
  const published = publishedRounds(occupants.length);
  const fits = (rounds: number): boolean =>
    secondsFor({ ...options, rounds, timerSeconds }, gathering) <= SUGGESTED_SECONDS;
  const rounds = range(published + 1).findLast((count) => count <= 1 || fits(count));
  return { rounds: rounds === published ? null : rounds, timerSeconds };
}

export const theoryLength: Length<Options> = { secondsFor, suggest };

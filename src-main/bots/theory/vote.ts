import type { Action, ListView, View } from '@shared/games/theory/contract';
import { maxBy } from '@shared/lists';
import type { Random } from '@shared/random';
import { VOTE_REASONS } from '@shared/text/theory-reasons';
import { favouriteOf, impressionOf } from './impression';
import { judge, type Merit } from './merit';
import type { Personality } from './personalities';
import { formOf, isPleasedBy } from './reactions';
import { readEntries, type Reading } from './reading';

type Vote = Extract<Action, { type: 'vote' }>;

/** How far a voter's mood can lift a list: enough to decide among good ones, never enough to rescue rubbish. */
const MOOD = 0.4;
export const WORTH_PRAISING = 0.5;
/** A list that ran out of time can still win, if what there is of it is good. */
const UNFINISHED = 0.9;

function reasonFor(
  reading: Reading,
  merit: Merit,
  personality: Personality,
  random: Random,
  given: readonly string[],
): string {
  const heard = new Set(given.map(formOf));
  const freshest = (lines: readonly string[]): string => {
    const fresh = lines.filter((line) => !heard.has(formOf(line)));
    return random.pick(fresh.length > 0 ? fresh : lines);
  };
  // A bot that has just yawned at a list does not go on to rave about it.
  if (merit.score < WORTH_PRAISING || !isPleasedBy(impressionOf(reading, merit)))
    return freshest(VOTE_REASONS.grudging);
  const favourite = favouriteOf(reading, merit, () => 1 + random.next() / 2);
  if (!favourite) return VOTE_REASONS.general;
  const { kind, step, star } = favourite;
  const praises = [...(VOTE_REASONS[personality.id][kind] ?? []), ...VOTE_REASONS.anyone[kind]];
  return freshest(praises.map((praise) => praise({ from: step.from.text, to: step.to.text, star })));
}

/** `mood` is from 0 to 1. */
export const appealOf = ({ unfinished }: ListView, score: number, mood: number): number =>
  score * (unfinished ? UNFINISHED : 1) * (1 + MOOD * mood);

export const reasonsGivenIn = ({ past }: View): string[] =>
  past.flatMap(({ votes }) => (votes ?? []).flatMap(({ reason }) => reason ?? []));

/** Chooses among the other seats' lists. Each list on paper gets exactly an even share, by chance. `given` are the game's earlier reasons. */
export function chooseVote(
  lists: readonly ListView[],
  personality: Personality,
  random: Random,
  given: readonly string[] = [],
): Vote {
  const drawn = random.pick(lists);
  if (drawn.paper) return { type: 'vote', for: drawn.seat, reason: VOTE_REASONS.paper };

  const judged = random.shuffled(lists.filter((list) => !list.paper)).map((list) => {
    const reading = readEntries(list.entries);
    return { list, reading, merit: judge(reading, personality) };
  });
  const { list, reading, merit } = maxBy(judged, (each) =>
    appealOf(each.list, each.merit.score, random.next()),
  );
  return { type: 'vote', for: list.seat, reason: reasonFor(reading, merit, personality, random, given) };
}

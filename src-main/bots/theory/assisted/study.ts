// What the built-in voter makes of the lists for a model seat. It needs the word data, so it runs in a worker.
import type { Action, Entry, ListView, RoundView, View } from '@shared/games/theory/contract';
import type { Seat } from '@shared/games/types';
import type { Fact } from '@shared/knowledge';
import { at, maxBy } from '@shared/lists';
import { TRUSTED } from '@shared/model-jobs';
import { createRandom, seedFrom } from '@shared/random';
import { remembering } from '../../../words/headlines/remembering';
import { factsInHand } from '../../../words/knowledge';
import { worstFlaw } from '../impression';
import { judge } from '../merit';
import { personalityOf, type Personality } from '../personalities';
import { ramp, readEntries, type Reading, type ReadStep } from '../reading';
import { appealOf, chooseVote, reasonsGivenIn, WORTH_PRAISING } from '../vote';
import { givesOrders, isFitToRepeat, openingOf } from './hearsay';

export type Pair = [from: string, to: string];

/** A step that the graph cannot follow. */
export interface Doubt {
  index: number;
  pair: Pair;
  /** Its ends that are the writer's own wording, and so could be written to sway a model. */
  unproven: string[];
}

/** A list, and the steps of it that a model has vouched for. */
export interface Vouched {
  list: ListView;
  steps: number[];
}

/** A model has this many questions for a round's steps, and for one list no fewer or more than these. */
const QUESTIONS = { round: 60, fewest: 5, most: 12 };
/** Beyond this a list has outstayed its welcome, and the rest is not read for a model. */
const MOST_ENTRIES = 28;
const BEST_STEPS = 3;
/** About half of a small model's lines are unusable, so it gets a second step to try. */
const TOPICS = 2;

const readingOf = remembering((key: string): Reading => {
  const [entries, vouched] = JSON.parse(key) as [Entry[], number[]];
  return readEntries(entries, vouched);
});

/** Every model seat goes over every list again at each pair that is read out. */
const read = (entries: Entry[], vouched: number[] = []): Reading =>
  readingOf(JSON.stringify([entries, vouched, seedFrom(JSON.stringify(factsInHand()))]));

const pairOf = ({ from, to }: ReadStep): Pair => [from.text, to.text];
const isInGoodFaith = ({ entries }: ListView, { flaws }: Reading): boolean =>
  flaws.begging === 1 && !entries.some(givesOrders);

function doubtsIn(list: ListView, most: number): Doubt[] {
  const reading = read(list.entries.slice(0, MOST_ENTRIES));
  if (!isInGoodFaith(list, reading)) return [];
  const isAskable = (step: ReadStep): boolean =>
    !step.followed &&
    step.kind !== 'noise' &&
    // A model knows nothing of Uncle Derek.
    [step.from, step.to].every(({ text, name }) => name !== 'homely' && isFitToRepeat(text));
  const doubtOf = (step: ReadStep, index: number): Doubt => ({
    index,
    pair: pairOf(step),
    unproven: [step.from, step.to]
      .filter((entry) => entry.word === undefined && reading.own.includes(entry))
      .map(({ text }) => text),
  });
  return reading.steps
    .flatMap((step, index) => (isAskable(step) ? doubtOf(step, index) : []))
    .slice(0, most)
    .sort((a, b) => a.pair.join().length - b.pair.join().length);
}

/** For each list, the shortest first. Only its first few count, so that what was asked early stays useful. */
export function findDoubts(input: { lists: ListView[]; seatCount: number; knowledge?: Fact[] }): Doubt[][] {
  const share = Math.floor(QUESTIONS.round / input.seatCount);
  const most = Math.min(QUESTIONS.most, Math.max(QUESTIONS.fewest, share));
  return input.lists.map((list) => doubtsIn(list, most));
}

/** The steps most worth a word, best first. None for a list that deserves a heckle. */
function topicsOf({ list, steps }: Vouched, personality: Personality): Pair[] {
  if (list.entries.length > MOST_ENTRIES) return [];
  const reading = read(list.entries, steps);
  const { score, moments } = judge(reading, personality);
  if (score < WORTH_PRAISING || worstFlaw(reading) || !isInGoodFaith(list, reading)) return [];
  return moments
    .toSorted((a, b) => b.joy - a.joy)
    .map(({ index }) => at(reading.steps, index))
    .filter((step) => step.followed && pairOf(step).every(isFitToRepeat))
    .map(pairOf);
}

/** Steps to remark on: the same for every seat, and while the rest is read, unless that spoils the list. */
export function findTopics({ list, steps }: Vouched & { knowledge?: Fact[] }): Pair[] {
  const anyone = personalityOf('punster');
  if (topicsOf({ list, steps }, anyone).length === 0) return [];
  const opening = { ...list, entries: list.entries.slice(0, openingOf(list) ?? 0) };
  return topicsOf({ list: opening, steps }, anyone).slice(0, TOPICS);
}

/** From the graph's verdict towards the one with the model's steps, as far as it is trusted. Vouching never costs a list. */
export function meritWith({ list, steps }: Vouched, personality: Personality, trust: number): number {
  const scoreWith = (vouched: number[]): number => judge(read(list.entries, vouched), personality).score;
  const alone = scoreWith([]);
  return steps.length === 0 ? alone : alone + ramp(trust, 0, TRUSTED) * Math.max(0, scoreWith(steps) - alone);
}

export interface Ballot {
  bot: string;
  view: View;
  lists: Vouched[];
  trust: number;
  seed: number;
  knowledge?: Fact[];
}

export interface Leaning {
  /** With the built-in bot's reason. */
  vote: Extract<Action, { type: 'vote' }>;
  /** The model's steps lifted the chosen list. */
  isSwayed: boolean;
  /** Steps to give as a reason. */
  topics: Pair[];
}

/** Fixed by the words, so that the favourite among the lists so far is known before the vote. */
const moodOf = (round: RoundView, voter: Seat, { entries }: ListView): number =>
  createRandom(seedFrom(round.conspiracy.title, voter, ...entries.map(({ text }) => text))).next();

export function weighLists({ bot, view, lists, trust, seed }: Ballot): Leaning {
  const voter = view.seat ?? 0;
  const personality = personalityOf(bot, voter);
  const random = createRandom(seed);
  const voteFor = ({ list }: Vouched) => chooseVote([list], personality, random, reasonsGivenIn(view));
  const drawn = random.pick(lists);
  if (drawn.list.paper) return { vote: voteFor(drawn), isSwayed: false, topics: [] };

  const chosen = maxBy(random.shuffled(lists.filter(({ list }) => !list.paper)), (each) =>
    appealOf(each.list, meritWith(each, personality, trust), moodOf(view.round, voter, each.list)),
  );
  const remarkedOn = findTopics(chosen).map(String);
  const fresh = topicsOf(chosen, personality).filter((pair) => !remarkedOn.includes(String(pair)));
  // Seats that agree on a list start from different steps of it.
  const first = voter % Math.max(1, Math.min(fresh.length, BEST_STEPS));
  return {
    vote: voteFor(chosen),
    isSwayed: meritWith(chosen, personality, trust) > meritWith(chosen, personality, 0),
    topics: fresh.slice(first, first + TOPICS),
  };
}

import type { Source } from '@shared/contract/snapshot';
import type { Task } from '@shared/games/theory/contract';
import type { Fact } from '@shared/knowledge';
import { maxBy, range, sum } from '@shared/lists';
import { checkList } from '../../../games/theory/check-list';
import { knowing } from '../../../words/knowledge';
import { mentions } from '../../assisted/prose';
import { imposedWords } from '../chain';
import { isWrittenJoke } from '../hearing';
import { judge } from '../merit';
import { personalityOf, type Personality } from '../personalities';
import { mean, readEntries, type ReadStep } from '../reading';
import { toldStep } from '../step';
import { holdsTogether, repeats, usableEntries } from './list-entries';
import type { Leg } from './list-plan';

export interface Contest {
  bot: string;
  turn: number;
  task: Task;
  trust: number;
  /** The model's steps are believed even where the graph cannot follow them. */
  hasFreeHand: boolean;
  builtIn: string[];
  /** What the model said of the cards that the graph lacks, and the bot's list once it was told. */
  facts: Fact[];
  informed: string[];
  offers: (Leg & { written: string[] })[];
}

export interface WrittenList {
  /** Valid for the task, whatever the model said. */
  words: string[];
  /** Those of them that the model wrote, and the built-in bot did not. */
  own: string[];
  source: Source;
}

/** A step less sure than this makes a listener frown. */
const STRAINED = 0.75;
/** What a list loses for a step with no sense at all. Merit alone forgives a few. */
const STRAIN = 0.5;
/** Merit sees about two jokes in three, but every entry of a routine was written as one. */
const WRITTEN_JOKE = 0.12;
/** How sure a step to a card is, where the bot only went by its spelling or by a word inside it. */
const GUESSED = 0.4;

/** Every way to keep some of the entries, in their order. */
const selections = (entries: string[]): string[][] =>
  range(2 ** entries.length - 1).map((mask) => entries.filter((_, place) => ((mask + 1) >> place) & 1));

/** Merit as a listener finds it, who has not heard the bots' routines before. */
function worthOf(words: string[], vouched: string[], contest: Contest, personality: Personality): number {
  const { valid, entries } = checkList(words.join('\n'), contest.task);
  if (!valid) return -Infinity;
  const believed = Math.min(1, 0.5 + contest.trust);
  const reading = readEntries(entries);
  const steps = reading.steps.map((step): ReadStep => {
    const ends = [step.from.text, step.to.text];
    if (contest.facts.some(({ text }) => ends.includes(text))) {
      const told = toldStep(step.from, step.to);
      if (told) return { ...step, ...told, sense: believed * told.sense };
      if (!step.chestnut) return { ...step, kind: 'leap', followed: false, trusted: false, sense: GUESSED };
    }
    if (!step.followed && vouched.some((entry) => ends.includes(entry)))
      return { ...step, kind: 'sideways', followed: true, trusted: false, sense: contest.trust };
    return { ...step, chestnut: false };
  });
  const { score } = judge(
    { ...reading, steps, coherence: mean(steps.map(({ sense }) => sense)) },
    personality,
  );
  const jokes = reading.own.filter(isWrittenJoke).length;
  return score + WRITTEN_JOKE * jokes - STRAIN * sum(steps.map(({ sense }) => Math.max(0, STRAINED - sense)));
}

function play(contest: Contest): WrittenList {
  const { task, builtIn, informed, offers, facts, hasFreeHand } = contest;
  const personality = personalityOf(contest.bot, contest.turn);
  const cards = imposedWords(task);
  const written = facts.flatMap(({ links }) => links);
  const vouched: string[] = [];
  const worth = (words: string[]): number => worthOf(words, vouched, contest, personality);

  let best = informed;
  for (const offer of offers) {
    const start = best.indexOf(offer.from);
    const end = best.indexOf(offer.to, start + 1);
    const [before, after] = [best.slice(0, start + 1), best.slice(end)];
    // "Lemonade teacher" only glues two cards together, though the graph can follow it to both.
    const entries = usableEntries(offer.written, [...cards, ...before, ...after]).filter(
      (entry) => !mentions(entry, `${offer.from} ${offer.to}`),
    );
    // Merit likes a short cut, but without wit a listener only finds it flat.
    const shortest = hasFreeHand ? 1 : end - start - 1;
    const ways = selections(entries).filter(
      (way) => way.length >= shortest && holdsTogether([offer.from, ...way, offer.to]),
    );
    if (hasFreeHand && entries.length > 0) {
      ways.push(entries);
      vouched.push(...entries);
    }
    const rival = maxBy([best, ...ways.map((way) => [...before, ...way, ...after])], worth);
    if (rival !== best) written.push(...rival.slice(before.length, -after.length));
    best = rival;
  }

  const free = best.filter((entry) => !cards.some((card) => repeats(entry, card)));
  const own = free.filter((entry) => written.includes(entry) && !builtIn.includes(entry));
  if (own.length === 0 || worth(best) <= worth(builtIn))
    return { words: builtIn, own: [], source: 'builtin' };
  return { words: best, own, source: free.every((entry) => written.includes(entry)) ? 'model' : 'repaired' };
}

/** Each of the model's offers stands only if it makes the list better, and the result only if it beats the bot's own. */
export const chooseList = (contest: Contest): WrittenList => knowing(contest.facts, () => play(contest));

import type { Nudge } from '@shared/games/theory/advice';
import type { Task } from '@shared/games/theory/contract';
import { NUDGES_PER_LIST } from '@shared/games/theory/limits';
import { at, maxBy } from '@shared/lists';
import { createRandom, seedFrom } from '@shared/random';
import { NUDGE_TEXT } from '@shared/text/theory-bots';
import { checkList } from '../../games/theory/check-list';
import { anchorsOf } from '../../words/anchors';
import { lexicon } from '../../words/lexicon';
import { leadsOf } from '../../words/lore';
import { Navigator } from '../../words/navigator';
import type { Style } from '../../words/style';
import { imposedWords } from './chain';
import { hear } from './hearing';
import { personalityOf } from './personalities';
import { toldStep } from './step';

/** Someone who is stuck wants obvious steps, and few of them. */
const DIRECT: Style = { ...personalityOf('plain').style, step: 0.9, turn: 0, whim: 0.1, stride: [1, 3] };
const OBVIOUS_LINK = 0.1;

function areLinked(from: string, to: string): boolean {
  if ([from, to].some((text) => leadsOf(text).length > 0))
    return toldStep(hear(from), hear(to)) !== undefined;
  const [a, b] = [lexicon().find(from), lexicon().find(to)];
  if (a === undefined) return false;
  if (b === undefined) return anchorsOf(to).some(({ word }) => word === a);
  return (lexicon().link(a, b)?.strength ?? 0) >= OBVIOUS_LINK;
}

/** Different next entries, the most direct first. Each goal has its turn before any has a second. */
function* stepsFrom(words: string[], goals: string[], task: Task): Generator<Nudge, never> {
  const from = at(words, words.length - 1);
  const adjacent = goals.filter((goal) => areLinked(from, goal));
  for (const goal of adjacent) yield { word: goal, toward: goal, text: NUDGE_TEXT.arrive(from, goal) };

  // Seeded by the draft, so that every press ranks the same ways and takes the next of them.
  const navigator = new Navigator(DIRECT, createRandom(seedFrom(from)), [...imposedWords(task), ...words]);
  const avoid = [...words];
  const farther = goals.filter((goal) => !adjacent.includes(goal));
  for (let open = farther; ;) {
    if (open.length === 0) open = goals;
    const ways = open.map((toward) => ({ toward, leg: navigator.bridge(from, toward, { avoid }) }));
    const { toward, leg } = maxBy(ways, (way) => -way.leg.cost);
    const word = at(leg.words, 0);
    yield { word, toward, text: NUDGE_TEXT.step(from, word, toward) };
    avoid.push(word);
    open = open.filter((goal) => goal !== toward);
  }
}

/** The keywords, and then first steps from one of them. */
function* openings(task: Task): Generator<Nudge, never> {
  for (const keyword of task.keywords)
    yield { word: keyword, toward: keyword, text: NUDGE_TEXT.start(keyword) };
  const keyword = at(task.keywords, 0);
  for (const steps = stepsFrom([keyword], task.accomplices, task); ;) {
    const step = steps.next().value;
    yield { ...step, text: `${NUDGE_TEXT.start(keyword)} ${step.text}` };
  }
}

/** One step from the end of a draft toward an imposed word that it still needs: another for each `earlier` asking. */
export function nudge(task: Task, draft: string, earlier = 0): Nudge {
  const found = checkList(draft, task);
  const missing = task.accomplices.filter((_, index) => found.accomplices[index] === null);
  if (found.keyword !== null && missing.length === 0 && found.culprit !== null) {
    return { word: null, toward: null, text: found.problems[0]?.message ?? NUDGE_TEXT.done };
  }

  const words = found.entries.map(({ text }) => text);
  const offers =
    found.keyword === null
      ? openings(task)
      : stepsFrom(words, missing.length > 0 ? missing : task.culprits, task);
  for (let skipped = 0; skipped < earlier % NUDGES_PER_LIST; skipped++) offers.next();
  return offers.next().value;
}

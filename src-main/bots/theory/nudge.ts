import type { Answer } from '@shared/games/theory/advice';
import type { Task } from '@shared/games/theory/contract';
import { at, maxBy } from '@shared/lists';
import type { Random } from '@shared/random';
import { NUDGE_TEXT } from '@shared/text/theory-bots';
import { checkList } from '../../games/theory/check-list';
import { anchorsOf } from '../../words/anchors';
import { lexicon } from '../../words/lexicon';
import { Navigator } from '../../words/navigator';
import type { Style } from '../../words/style';
import { imposedWords } from './chain';
import { personalityOf } from './personalities';

/** Someone who is stuck wants obvious steps, and few of them. */
const DIRECT: Style = { ...personalityOf('plain').style, step: 0.9, turn: 0, whim: 0.1, stride: [1, 3] };
const OBVIOUS_LINK = 0.1;

function areLinked(from: string, to: string): boolean {
  const [a, b] = [lexicon().find(from), lexicon().find(to)];
  if (a === undefined) return false;
  if (b === undefined) return anchorsOf(to).some(({ word }) => word === a);
  return (lexicon().link(a, b)?.strength ?? 0) >= OBVIOUS_LINK;
}

/** One step from the end of a draft toward the nearest imposed word that it still needs. */
export function nudge(task: Task, draft: string, random: Random): Answer {
  const found = checkList(draft, task);
  if (found.keyword === null) {
    const keyword = random.pick(task.keywords);
    return { word: keyword, toward: keyword, text: NUDGE_TEXT.start(keyword) };
  }
  const missing = task.accomplices.filter((_, index) => found.accomplices[index] === null);
  if (missing.length === 0 && found.culprit !== null) {
    return { word: null, toward: null, text: found.problems[0]?.message ?? NUDGE_TEXT.done };
  }

  const words = found.entries.map(({ text }) => text);
  const from = at(words, words.length - 1);
  const goals = missing.length > 0 ? missing : task.culprits;
  const next = goals.find((goal) => areLinked(from, goal));
  if (next !== undefined) return { word: next, toward: next, text: NUDGE_TEXT.arrive(from, next) };

  const navigator = new Navigator(DIRECT, random, [...imposedWords(task), ...words]);
  const ways = goals.map((toward) => ({ toward, leg: navigator.bridge(from, toward, { avoid: words }) }));
  const { toward, leg } = maxBy(ways, (way) => -way.leg.cost);
  const word = at(leg.words, 0);
  return { word, toward, text: NUDGE_TEXT.step(from, word, toward) };
}

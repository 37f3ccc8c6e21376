import type { Task } from '@shared/games/theory/contract';
import { MAX_ENTRIES, MAX_ENTRY_LENGTH } from '@shared/games/theory/limits';
import { at, maxBy, range } from '@shared/lists';
import { createRandom, type Random } from '@shared/random';
import { checkList, checkWords } from '../../games/theory/check-list';
import { isClean } from '../../vetting/filter';
import { hasOnlyFacts } from '../../words/lore';
import { Navigator } from '../../words/navigator';
import { comedyRoute } from './comedy';
import { Jester } from './jester';
import { livelinessOf } from './liveliness';
import { personalityOf } from './personalities';
import { ANYTHING, type Repertoire } from './repertoire';
import { bestStops, routeFrom, routeThrough, wordsOf, type Route } from './route';
import { skeletonFor } from './skeleton';
import { meetStar } from './stars';

/** Leaves room for the bridges that a repair may add. */
const MOST_ENTRIES_KEPT = MAX_ENTRIES - 60;
/** Nobody wrote routines for a card that has only facts, so a list through it is lively only by luck. A star leaves too little choice. */
const DRAFTS_BY_FACTS = 6;

export const imposedWords = (task: Task): string[] => [
  ...task.keywords,
  ...task.accomplices,
  ...task.culprits,
];

const navigatorFor = (botId: string, random: Random, reserved: string[]): Navigator =>
  new Navigator(personalityOf(botId).style, random, reserved);

/** Checked as the table will check it: as text. */
const isValid = (words: readonly string[], task: Task): boolean => checkList(words.join('\n'), task).valid;

function finish(route: Route, task: Task, navigator: Navigator): string[] {
  const { binding } = task;
  return wordsOf(
    binding ? meetStar(route, at(task.accomplices, binding.accomplice), binding, navigator) : route,
  );
}

/** A valid list for any task. The culprit is drawn before anything else, so that the cards say nothing about it. */
export function writeChain(
  botId: string,
  task: Task,
  random: Random,
  {
    culprit = random.pick(task.culprits),
    repertoire = ANYTHING,
  }: { culprit?: string; repertoire?: Repertoire } = {},
): string[] {
  if (botId === 'random') return skeletonFor(task, culprit, random);
  const { style: usual, scenic = usual, humour } = personalityOf(botId);
  const imposed = imposedWords(task);
  const isByFacts = imposed.some(hasOnlyFacts);
  const style = isByFacts ? scenic : usual;
  const mayStart = (from: string, entry: string) =>
    !task.keywords.includes(from) || repertoire.mayOpen(entry);
  const drafts = range(isByFacts && !task.binding ? DRAFTS_BY_FACTS : 1)
    .map(() => {
      const navigator = new Navigator(style, random, imposed, mayStart);
      const route =
        (humour && comedyRoute(task, culprit, new Jester(style, humour, repertoire, random, imposed))) ??
        routeThrough(bestStops(task, culprit, navigator), navigator);
      return finish(route, task, navigator);
    })
    .filter((words) => isValid(words, task));
  if (drafts.length > 1) return maxBy(drafts, (words) => livelinessOf(words, task));
  return drafts[0] ?? skeletonFor(task, culprit, random);
}

/** The list of a bot that shares its jokes with no other. `default` takes its personality from `turn`. */
export const draftList = ({
  bot,
  turn,
  task,
  seed,
}: {
  bot: string;
  turn: number;
  task: Task;
  seed: number;
}) => writeChain(bot === 'random' ? bot : personalityOf(bot, turn).id, task, createRandom(seed));

/**
 * Makes any list satisfy its task and star, keeping all that it can: a person's abandoned draft, or a model's attempt.
 * Entries that are too long or not clean are dropped.
 */
export function repairChain(botId: string, attempt: readonly string[], task: Task, random: Random): string[] {
  const kept = checkWords(attempt, task)
    .entries.filter(
      ({ text, role }) => role ?? (text.trim() !== '' && text.length <= MAX_ENTRY_LENGTH && isClean(text)),
    )
    .map(({ text }) => text);
  if (isValid(kept, task)) return kept;

  const named = checkWords(kept, task).culprit;
  const culprit = named === null ? random.pick(task.culprits) : at(task.culprits, named);
  if (kept.length === 0 || botId === 'random') return writeChain(botId, task, random, { culprit });
  const navigator = navigatorFor(botId, random, imposedWords(task));
  const words = finish(
    routeFrom(kept.slice(0, MOST_ENTRIES_KEPT), task, culprit, navigator),
    task,
    navigator,
  );
  return isValid(words, task) ? words : writeChain(botId, task, random, { culprit });
}

/** One or more entries that lead from any text to any other, without either end and without any of `avoid`. */
export const bridge = (
  botId: string,
  from: string,
  to: string,
  random: Random,
  avoid: string[] = [],
): string[] => navigatorFor(botId, random, avoid).bridge(from, to, { avoid }).words;

import type { Entry, Feedback, Problem, Task } from '@shared/games/theory/contract';
import { MAX_ENTRIES, MAX_ENTRY_LENGTH } from '@shared/games/theory/limits';
import { at, maxBy, range } from '@shared/lists';
import { problemText } from '@shared/text/theory-rules';
import { withoutMarkers } from './markers';
import { closeness } from './match';
import { readList } from './read-list';
import { runOnReadings } from './run-on';
import { meetsStar } from './stars';

function closest(entry: string | undefined, cards: readonly string[]): number | null {
  if (entry === undefined) return null;
  const fitting = range(cards.length).filter((index) => closeness(entry, at(cards, index)) > 0);
  return fitting.length > 0 ? maxBy(fitting, (index) => closeness(entry, at(cards, index))) : null;
}

/** Gives each accomplice an entry of its own: as many as can be placed, then the closest fits, then the earliest. */
function placeAccomplices(
  words: readonly string[],
  free: number[],
  cards: readonly string[],
): (number | null)[] {
  type Placing = { places: (number | null)[]; score: number };
  let placings: Placing[] = [{ places: [], score: 0 }];
  for (const card of cards) {
    const fits = free
      .map((place) => ({ place, fit: closeness(at(words, place), card) }))
      .filter(({ fit }) => fit > 0)
      .sort((a, b) => b.fit - a.fit)
      .slice(0, cards.length);
    placings = placings.flatMap(({ places, score }) => [
      ...fits
        .filter(({ place }) => !places.includes(place))
        .map(({ place, fit }) => ({ places: [...places, place], score: score + 100 + fit })),
      { places: [...places, null], score },
    ]);
  }
  return maxBy(placings, ({ score }) => score).places;
}

function problemsOf(found: Omit<Feedback, 'valid' | 'problems'>, task: Task): Problem[] {
  const words = found.entries.map(({ text }) => text);
  const problems: Problem[] = [];
  const report = (code: Problem['code'], message: string): void => void problems.push({ code, message });

  if (words.length > MAX_ENTRIES)
    return [{ code: 'too-many-entries', message: problemText.tooManyEntries(words.length) }];
  if (words.length === 0) report('empty', problemText.empty);
  if (found.keyword === null) {
    const runOn = words.length === 1 && at(words, 0).split(/[,;/-]/).length > 2;
    report('no-keyword', `${problemText.noKeyword(task.keywords)}${runOn ? ` ${problemText.ownLines}` : ''}`);
  }
  task.accomplices.forEach((accomplice, index) => {
    if (found.accomplices[index] === null) report('missing-accomplice', problemText.missing(accomplice));
  });
  if (found.culprit === null) report('no-culprit', problemText.noCulprit(task.culprits));

  const story = found.entries.findIndex(({ text, role }) => !role && [...text].length > MAX_ENTRY_LENGTH);
  if (story >= 0) report('entry-too-long', problemText.entryTooLong(story + 1));

  if (task.binding && story < 0) {
    const accomplice = at(task.accomplices, task.binding.accomplice);
    if (!meetsStar(words, accomplice, task.binding))
      report('star', problemText.star(task.binding.star, accomplice));
  }
  return problems;
}

export function checkWords(words: readonly string[], task: Task): Feedback {
  const last = words.length - 1;
  const keyword = closest(words[0], task.keywords);
  const culprit = last === 0 && keyword !== null ? null : closest(words[last], task.culprits);

  const entries = words.map((text): Entry => ({ text }));
  if (keyword !== null) at(entries, 0).role = 'keyword';
  if (culprit !== null) at(entries, last).role = 'culprit';
  const free = range(Math.min(words.length, MAX_ENTRIES)).filter((index) => !at(entries, index).role);
  const accomplices = placeAccomplices(words, free, task.accomplices);
  for (const place of accomplices) if (place !== null) at(entries, place).role = 'accomplice';

  const found = { entries, keyword, culprit, accomplices };
  const problems = problemsOf(found, task);
  return { valid: problems.length === 0, ...found, problems };
}

/**
 * Reads a list as typed or pasted, and says what it still lacks. Links are never judged.
 * Commas and doubtful numbers belong to an entry, unless the list is valid only where they do not.
 */
export function checkList(text: string, task: Task): Feedback {
  const imposed = [...task.keywords, ...task.accomplices, ...task.culprits];
  const words = readList(text, imposed);
  const plain = checkWords(words, task);
  if (plain.valid || words.length > MAX_ENTRIES) return plain;
  const runOn = runOnReadings(words, imposed);
  const unnumbered = runOn.map((reading) => withoutMarkers(reading, false));
  for (const reading of [readList(text, imposed, { eagerNumbers: true }), ...runOn, ...unnumbered]) {
    const other = checkWords(reading, task);
    if (other.valid) return other;
  }
  const atCommas = checkWords(at(runOn, 0), task);
  if (words.length !== 1 || atCommas.entries.length < 2 || atCommas.keyword === null) return plain;
  // One typo keeps a whole line from being split, so its writer hears what the split list lacks.
  const problems = atCommas.problems.map((problem) => ({
    ...problem,
    message: `${problem.message} ${problemText.runOn}`,
  }));
  return { ...plain, problems };
}

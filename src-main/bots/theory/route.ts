import type { Task } from '@shared/games/theory/contract';
import { at, maxBy, range, sum } from '@shared/lists';
import { checkWords } from '../../games/theory/check-list';
import type { Navigator } from '../../words/navigator';

/** A list by its parts: the imposed words in order, and the entries between each two. */
export interface Route {
  stops: string[];
  legs: string[][];
}

export const wordsOf = ({ stops, legs }: Route): string[] =>
  stops.flatMap((stop, index) => [stop, ...(legs[index] ?? [])]);

export const withLeg = (route: Route, index: number, words: string[]): Route => ({
  ...route,
  legs: route.legs.with(index, words),
});

/** Everything that a new version of this leg must not repeat. */
export const wordsOutside = (route: Route, index: number): string[] => wordsOf(withLeg(route, index, []));

export function routeThrough(stops: string[], navigator: Navigator, lengths: number[] = []): Route {
  const legs: string[][] = [];
  for (const index of range(stops.length - 1))
    legs.push(
      navigator.bridge(at(stops, index), at(stops, index + 1), { avoid: legs.flat(), length: lengths[index] })
        .words,
    );
  return { stops, legs };
}

/** Every choice of keyword and order of accomplices. Under some stars, the starred one must come first or last. */
export function plansFor(task: Task, culprit: string): string[][] {
  const { binding } = task;
  const starred = binding && at(task.accomplices, binding.accomplice);
  const orders = [task.accomplices, task.accomplices.toReversed()].filter(
    (order) =>
      (binding?.star !== 'early' || order[0] === starred) &&
      (binding?.star !== 'late' || order.at(-1) === starred),
  );
  return task.keywords.flatMap((keyword) => orders.map((order) => [keyword, ...order, culprit]));
}

/** The best way to share out the five entries that a brief list has room for. */
export function briefly(stops: string[], navigator: Navigator): { lengths: number[]; cost: number } {
  const legs = range(stops.length - 1);
  const costs = legs.map((leg) =>
    [1, 2, 3].map((length) => navigator.bridge(at(stops, leg), at(stops, leg + 1), { length }).cost),
  );
  const splits = legs.flatMap((odd) => [
    legs.map((leg) => (leg === odd ? 1 : 2)),
    legs.map((leg) => (leg === odd ? 3 : 1)),
  ]);
  const priced = splits.map((lengths) => ({
    lengths,
    cost: sum(lengths.map((length, leg) => at(at(costs, leg), length - 1))),
  }));
  return maxBy(priced, ({ cost }) => -cost);
}

/** The plan that travels best. */
export function bestStops(task: Task, culprit: string, navigator: Navigator): string[] {
  const { binding } = task;
  if (binding?.star === 'brief')
    return maxBy(plansFor(task, culprit), (stops) => -briefly(stops, navigator).cost);
  const oneEntryLeg =
    binding?.star === 'early' ? 0 : binding?.star === 'late' ? task.accomplices.length : null;
  const costOf = (stops: string[], leg: number): number => {
    const [from, to] = [at(stops, leg), at(stops, leg + 1)];
    return leg === oneEntryLeg
      ? navigator.bridge(from, to, { length: 1 }).cost
      : navigator.distance(from, to);
  };
  return maxBy(
    plansFor(task, culprit),
    (stops) => -sum(range(stops.length - 1).map((leg) => costOf(stops, leg))),
  );
}

/** Keeps every entry of an unfinished list, and bridges to whichever imposed words it lacks. */
export function routeFrom(
  words: readonly string[],
  task: Task,
  culprit: string,
  navigator: Navigator,
): Route {
  const found = checkWords(words, task);
  const route: Route = { stops: [], legs: [] };
  const arrive = (stop: string) => {
    route.stops.push(stop);
    route.legs.push([]);
  };
  const bridgeTo = (to: string) => {
    const sofar = wordsOf(route);
    route.legs
      .at(-1)
      ?.push(...navigator.bridge(at(sofar, sofar.length - 1), to, { avoid: [...words, ...sofar] }).words);
  };

  if (found.keyword === null) {
    const first = at(words, 0);
    arrive(maxBy(task.keywords, (keyword) => -navigator.bridge(keyword, first).cost));
    bridgeTo(first);
  }
  for (const { text, role } of found.entries) {
    if (role === undefined) route.legs.at(-1)?.push(text);
    else if (role !== 'culprit') arrive(text);
  }
  const missing = task.accomplices.filter((_, index) => found.accomplices[index] === null);
  for (const accomplice of missing) {
    bridgeTo(accomplice);
    arrive(accomplice);
  }
  if (found.culprit === null || missing.length > 0) bridgeTo(culprit);
  route.stops.push(culprit);
  return route;
}

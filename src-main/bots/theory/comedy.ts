import type { Star } from '@shared/cards';
import type { Task } from '@shared/games/theory/contract';
import { at, sum } from '@shared/lists';
import { meetsStar } from '../../games/theory/stars';
import { gistOf } from '../../words/sayings';
import type { Act, Jester } from './jester';
import { plansFor, wordsOf, type Route } from './route';

interface Bill {
  stops: string[];
  acts: Act[];
  cost: number;
}

const BILLS_TRIED = 120;
const PER_ENTRY_OFF = 10;
/** Dull legs can each be the cheapest, and still make no list. */
const NOT_ONE_JOKE = 9;

/** By how many entries legs of these lengths miss a star that is about length. */
const MISSES: Partial<Record<Star, (lengths: number[], total: number) => number>> = {
  dozen: (_, total) => Math.abs(total - 12),
  brief: (_, total) => Math.max(0, total - 9),
  epic: (_, total) => Math.max(0, 18 - total),
  early: (lengths) => at(lengths, 0) - 1,
  late: (lengths) => at(lengths, lengths.length - 1) - 1,
};

function billsFor(stops: string[], actsBetween: (leg: number) => Act[], star: Star | undefined): Bill[] {
  let runs: Act[][] = [[]];
  for (let leg = 0; leg < stops.length - 1; leg++) {
    const acts = actsBetween(leg);
    runs = runs.flatMap((run) =>
      acts
        .filter(
          ({ routines }) => !run.some((earlier) => earlier.routines.some((told) => routines.includes(told))),
        )
        .map((act) => [...run, act]),
    );
  }
  const miss = star && MISSES[star];
  return runs.map((acts) => {
    const lengths = acts.map(({ words }) => words.length);
    const off = miss ? miss(lengths, stops.length + sum(lengths)) : 0;
    const dullness = acts.some(({ routines }) => routines.length > 0) ? 0 : NOT_ONE_JOKE;
    return { stops, acts, cost: sum(acts.map(({ cost }) => cost)) + PER_ENTRY_OFF * off + dullness };
  });
}

/** "Clubbing" soon after "Stone Age clubbing". Neighbours may share a word, and so may any entry with a card. */
function repeatsItself({ stops, legs }: Route): boolean {
  const stemsOf = (text: string) => gistOf(text).split(' ');
  const cards = stops.flatMap(stemsOf);
  const entries = legs.flat().map(stemsOf);
  return entries.some((stems, place) =>
    entries.slice(0, place).some((earlier, before) => {
      if (earlier.join() === stems.join()) return true;
      return (
        before < place - 1 &&
        stems.some((stem) => stem.length > 3 && earlier.includes(stem) && !cards.includes(stem))
      );
    }),
  );
}

/** The funniest list that the routines allow, meeting the star if one of the best does. None where they cannot join the cards. */
export function comedyRoute(task: Task, culprit: string, jester: Jester): Route | undefined {
  const { binding } = task;
  const isAboutLength = binding !== undefined && binding.star in MISSES;
  const starred = binding && at(task.accomplices, binding.accomplice);
  const plans = plansFor(task, culprit).flatMap((stops) => {
    if (binding?.star !== 'echo') return [stops];
    return stops[1] === starred ? [stops.toSpliced(-1, 0, at(stops, 1))] : [];
  });
  const known = new Map<string, Act[]>();
  const bills = plans.flatMap((stops) => {
    const actsBetween = (leg: number): Act[] => {
      const [from, to] = [at(stops, leg), at(stops, leg + 1)];
      const place = leg === 0 ? 'opening' : leg === stops.length - 2 ? 'closing' : 'middle';
      const name = `${place}\n${from}\n${to}`;
      const acts = known.get(name) ?? jester.acts(from, to, place, isAboutLength);
      known.set(name, acts);
      return acts;
    };
    return billsFor(stops, actsBetween, binding?.star);
  });

  let fallback: Route | undefined;
  for (const [tried, { stops, acts }] of bills.sort((a, b) => a.cost - b.cost).entries()) {
    // An unknown card has few ways in, so the cheapest bills may all arrive and leave by the same one.
    if (tried >= BILLS_TRIED && fallback) break;
    const route = { stops, legs: acts.map(({ words }) => words) };
    if (repeatsItself(route)) continue;
    if (!binding || meetsStar(wordsOf(route), at(task.accomplices, binding.accomplice), binding))
      return route;
    fallback ??= route;
  }
  // The graph's own walks are better at a length than routines that have to be cut to it.
  return isAboutLength ? undefined : fallback;
}

import type { Star } from '@shared/cards';
import type { Binding } from '@shared/games/theory/contract';
import { at, maxBy, range } from '@shared/lists';
import { sameWord } from '../../games/theory/match';
import { meetsStar } from '../../games/theory/stars';
import { lexicon } from '../../words/lexicon';
import { entryOf, type Leg, type Navigator, type Wish } from '../../words/navigator';
import { keyOf } from '../../words/spelling';
import { briefly, routeThrough, withLeg, wordsOf, wordsOutside, type Route } from './route';
import { followerOf } from './skeleton';

interface Job {
  route: Route;
  navigator: Navigator;
  binding: Binding;
  accomplice: string;
  /** The starred accomplice's place among the stops. */
  stop: number;
}

const LONGEST_LEG = 8;
const NEIGHBOURS_TRIED = 3;

const findLeg = ({ route, navigator }: Job, index: number, wish: Wish): Leg | undefined =>
  navigator.find(at(route.stops, index), at(route.stops, index + 1), {
    ...wish,
    avoid: wordsOutside(route, index),
  });

/** Rewrites whichever leg can grant its wish at the least extra cost. */
function rewriteCheapest(job: Job, wishFor: (leg: string[]) => Wish | undefined): Route {
  const offers = job.route.legs.flatMap((words, index) => {
    const wish = wishFor(words);
    const leg = wish && findLeg(job, index, wish);
    if (!leg) return [];
    const now = findLeg(job, index, { length: Math.min(LONGEST_LEG, words.length || 1) })?.cost ?? 0;
    return [{ route: withLeg(job.route, index, leg.words), extra: leg.cost - now }];
  });
  return offers.length > 0 ? maxBy(offers, ({ extra }) => -extra).route : job.route;
}

const resizedTo =
  (total: number) =>
  (job: Job): Route => {
    let { route } = job;
    for (let tries = 0; tries < total && wordsOf(route).length !== total; tries++) {
      const gap = total - wordsOf(route).length;
      // Far from the mark, a leg moves several entries at once.
      const change = Math.sign(gap) * Math.ceil(Math.abs(gap) / route.legs.length);
      route = rewriteCheapest({ ...job, route }, (words) => {
        const length = Math.max(1, Math.min(LONGEST_LEG, words.length + change));
        return Math.sign(length - words.length) === Math.sign(gap) ? { length } : undefined;
      });
    }
    return route;
  };

/** Whether one entry meets a star alone never changes, and asking the rules about thousands is slow. */
const verdicts = new Map<string, boolean>();

function throughAWord(job: Job): Route {
  const through = (entry: string): boolean => {
    const question = `${job.binding.star} ${entry}`;
    if (!verdicts.has(question)) verdicts.set(question, meetsStar([entry], '', job.binding));
    return verdicts.get(question) === true;
  };
  return rewriteCheapest(job, () => ({ through }));
}

function alliterate(job: Job): Route {
  const hasRun = (words: readonly string[]) =>
    /(.)\1\1/.test(words.map((word) => word.replace(/^(?:The|An?) /, '').charAt(0)).join(''));
  return rewriteCheapest(job, () => ({ accept: hasRun }));
}

/** Words that may stand beside the accomplice, best first: its own links if any will do, else the likeliest strangers. */
function neighboursOf({ accomplice, binding }: Job, used: string[]): string[] {
  const graph = lexicon();
  const own = graph.find(accomplice);
  const taken = new Set(used.map((entry) => graph.find(entry)));
  const fits = (entry: string) =>
    meetsStar(
      binding.star === 'dovetail' ? [accomplice, entry] : [entry, accomplice, entry],
      accomplice,
      binding,
    );
  const links =
    own === undefined
      ? []
      : graph
          .links(own)
          .filter((link) => link.strength > 0.15)
          .sort((a, b) => b.strength - a.strength);
  const byLikeness = () => {
    const initial = binding.star === 'dovetail' ? keyOf(accomplice).slice(-1) : '';
    const common = range(Math.min(graph.sayable, 4000)).filter((word) => graph.key(word).startsWith(initial));
    const likeness = common.map((word) => (own === undefined ? 0 : graph.similarity(own, word)));
    return range(common.length)
      .sort((a, b) => at(likeness, b) - at(likeness, a))
      .slice(0, 200)
      .map((place) => at(common, place));
  };
  const rhymes = () =>
    (binding.rhymes ?? [])
      .flatMap((rhyme) => graph.withKey(rhyme) ?? [])
      .sort((a, b) => a - b)
      .slice(0, 12);

  for (const pool of binding.star === 'rhyme' ? [rhymes] : [() => links.map((link) => link.to), byLikeness]) {
    const found = pool()
      .filter((word) => word < graph.sayable && !taken.has(word))
      .map(entryOf)
      .filter(fits);
    if (found.length > 0) return found;
  }
  return binding.star === 'rhyme' || binding.star === 'dovetail'
    ? [followerOf(accomplice, binding)]
    : ['Hat', 'Box'];
}

/** Rewrites the leg on one side of the accomplice so that a fitting word stands next to it. */
function beside(job: Job, side: 'before' | 'after'): Route {
  const { route, navigator, stop } = job;
  const index = side === 'before' ? stop - 1 : stop;
  const avoid = wordsOutside(route, index);
  const offers = neighboursOf(job, avoid)
    .slice(0, NEIGHBOURS_TRIED)
    .map((entry) => {
      const [from, to] =
        side === 'before' ? [at(route.stops, index), entry] : [entry, at(route.stops, index + 1)];
      const { words, cost } = navigator.bridge(from, to, { avoid });
      return { words: side === 'before' ? [...words, entry] : [entry, ...words], cost };
    });
  return withLeg(route, index, maxBy(offers, ({ cost }) => -cost).words);
}

const onBothSides = (job: Job): Route => beside({ ...job, route: beside(job, 'before') }, 'after');

/** Comes back to the starred accomplice after the other one, or else by a loop of its own. */
function echo({ route, navigator, accomplice }: Job): Route {
  const last = route.stops.length - 1;
  const kept = route.legs.slice(0, -1);
  const out = navigator.bridge(at(route.stops, last - 1), accomplice, { avoid: kept.flat() }).words;
  const home = navigator.bridge(accomplice, at(route.stops, last), { avoid: [...kept.flat(), ...out] }).words;
  return { stops: route.stops.toSpliced(last, 0, accomplice), legs: [...kept, out, home] };
}

/** Puts the accomplice a single entry away from the keyword or the culprit. */
const oneAwayFrom =
  (end: 'keyword' | 'culprit') =>
  (job: Job): Route => {
    const { stops } = job.route;
    const place = end === 'keyword' ? 1 : stops.length - 2;
    const reordered = stops.toSpliced(job.stop, 1).toSpliced(place, 0, at(stops, job.stop));
    const route = job.stop === place ? job.route : routeThrough(reordered, job.navigator);
    const index = end === 'keyword' ? 0 : place;
    return withLeg(route, index, findLeg({ ...job, route }, index, { length: 1 })?.words ?? []);
  };

const REWRITES: Record<Star, (job: Job) => Route> = {
  dozen: resizedTo(12),
  brief: ({ route: { stops }, navigator }) =>
    routeThrough(stops, navigator, briefly(stops, navigator).lengths),
  epic: resizedTo(18),
  rhyme: (job) => beside(job, 'after'),
  alliteration: alliterate,
  echo,
  early: oneAwayFrom('keyword'),
  late: oneAwayFrom('culprit'),
  colour: throughAWord,
  number: throughAWord,
  phrase: throughAWord,
  tiny: onBothSides,
  giant: throughAWord,
  'no-e': onBothSides,
  dovetail: (job) => beside(job, 'after'),
};

/** Rewrites as few legs as it can to meet the star. The caller checks the result. */
export function meetStar(route: Route, accomplice: string, binding: Binding, navigator: Navigator): Route {
  const stop = route.stops.findIndex((text, place) => place > 0 && sameWord(text, accomplice));
  if (stop < 0 || meetsStar(wordsOf(route), accomplice, binding)) return route;
  return REWRITES[binding.star]({ route, navigator, binding, accomplice, stop });
}

import type { CharacterId } from '@shared/games/scorpion/bots';
import { MAX_STORY_LENGTH } from '@shared/games/scorpion/constants';
import { at } from '@shared/lists';
import { createRandom, seedFrom, type Random } from '@shared/random';
import { isQuotable } from '../../../words/headlines/editor';
import { mention } from '../../../words/headlines/mention';
import type { Term } from '../../../words/headlines/term';
import type { Understanding } from '../../../words/headlines/understand';
import { anglesOf } from './angles';
import { garbledLead, plainLead, retelling } from './lead';
import { fill, linesFor, type Cast } from './lines';

/** A story stops adding sentences here: a joke is better short. */
const LONG_ENOUGH = 200;
const JOKES_PITCHED = 4;
/** Below this sense, a retelling would be as broken as the headline. */
export const GARBLED = 0.4;

interface Gag {
  /** As it is written, with its blanks. */
  line: string;
  cast: Cast;
  /** The card that it is about; a story jokes about each once. */
  term?: Term;
  /** That card's place in the headline. */
  place?: number;
  /** It was written for this very word. */
  isBespoke?: boolean;
}

/** The few jokes that a headline's story may use. They depend on nothing but the headline and the voice. */
export interface Pitch {
  /** An opening with no joke in it, which may be used any number of times. */
  plain: string;
  openings: Gag[];
  jokes: Gag[];
  signOffs: Gag[];
}

function gagsFor(key: string, cast: Cast, count: number, random: Random): Gag[] {
  const lines = random.shuffled(linesFor(key, cast));
  return lines.slice(0, count).map((line) => ({ line, cast }));
}

export function pitchFor(headline: Understanding, voice: CharacterId): Pitch {
  const { terms, reading } = headline;
  const random = createRandom(seedFrom(voice, ...terms.map(({ key }) => key)));
  const plainly = (key: string, cast: Cast): string => fill(random.pick(linesFor(key, cast)), cast);
  if (!terms.every(isQuotable))
    return { plain: plainly('any unprintable', {}), openings: [], jokes: [], signOffs: [] };

  const names = terms.filter(({ whole }) => whole);
  const star = names.length > 0 ? random.pick(names) : undefined;
  const lead = headline.sense < GARBLED ? garbledLead(headline.parsed) : retelling(reading);
  const { shape, cast } = lead;
  const jokes =
    shape === 'garbled'
      ? gagsFor('any garbled', cast, 1, random)
      : anglesOf(reading, star)
          .map((angle) => ({ ...angle, rank: angle.rank + random.next() * 1.2 }))
          .sort((a, b) => b.rank - a.rank)
          .flatMap(({ key, cast, term }) =>
            gagsFor(key, cast, 1, random).map((gag) => ({
              ...gag,
              term,
              place: terms.indexOf(term),
              isBespoke: !/^(?:any|kind) /.test(key),
            })),
          );
  const news = plainLead(lead);
  return {
    plain: news ? plainly(`${voice} plain`, { news }) : plainly('any blank', {}),
    openings: gagsFor(`${voice} ${shape}`, cast, 1, random),
    jokes: jokes.slice(0, JOKES_PITCHED),
    signOffs: gagsFor(`${voice} last`, { x: star && mention(star) }, 1, random),
  };
}

export const linesIn = ({ openings, jokes, signOffs }: Pitch): string[] =>
  [...openings, ...jokes, ...signOffs].map(({ line }) => line);

export interface Telling {
  story: string;
  /** The news and its first joke, to which somebody else may add the last word. */
  opening: string;
  /** What follows the opening: a joke written for one of the headline's words, one that suits any, or nothing. */
  ending: 'bespoke' | 'stock' | 'none';
}

export type Storyteller = (pitch: Pitch) => Telling;

/** Only very long cards of the players' own can overrun. */
const fitted = (story: string): string =>
  story.length > MAX_STORY_LENGTH ? `${story.slice(0, MAX_STORY_LENGTH - 1).replace(/\s\S*$/, '')}…` : story;

/** Tells stories in three beats: the news, a joke about one of its words, and a last word. No joke is told twice. */
export function createStoryteller(isStale: (line: string) => boolean = () => false): Storyteller {
  const told = new Set<string>();
  return ({ plain, openings, jokes, signOffs }) => {
    const joked = new Set<Term>();
    function choose(gags: readonly Gag[]): Gag[] {
      const gag = gags.find(
        ({ line, term }) => !told.has(line) && !isStale(line) && !(term && joked.has(term)),
      );
      if (!gag) return [];
      told.add(gag.line);
      if (gag.term) joked.add(gag.term);
      return [gag];
    }
    const say = (gags: Gag[]): string[] => gags.map(({ line, cast }) => fill(line, cast));
    const news = at([...say(choose(openings)), plain], 0);
    const beats = choose(jokes);
    const opening = [news, ...say(beats)].join(' ');
    const [last] =
      opening.length > LONG_ENOUGH
        ? []
        : choose(plain.length % 2 ? [...signOffs, ...jokes] : [...jokes, ...signOffs]);
    if (last) beats.push(last);
    // Two jokes follow the events that they are about.
    if (beats.every(({ term }) => term)) beats.sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
    return {
      story: fitted([news, ...say(beats)].join(' ')),
      opening: fitted(opening),
      ending: last ? (last.isBespoke ? 'bespoke' : 'stock') : 'none',
    };
  };
}

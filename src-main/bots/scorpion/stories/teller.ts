import type { CharacterId } from '@shared/games/scorpion/bots';
import { MAX_STORY_LENGTH } from '@shared/games/scorpion/constants';
import type { Random } from '@shared/random';
import { readingOf } from '../../../words/headlines/clauses';
import { isQuotable, senseOf } from '../../../words/headlines/editor';
import type { Parse } from '../../../words/headlines/parse';
import type { Term } from '../../../words/headlines/term';
import { anglesOf } from './angles';
import { garbledLead, leadOf } from './lead';
import { fill, linesFor, type Cast } from './lines';
import { mention } from './prose';

/** A story stops adding sentences here: a joke is better short. */
const LONG_ENOUGH = 230;
const SECOND_JOKE = 0.35;
/** Below this sense, a retelling would be as broken as the headline. */
const GARBLED = 0.4;

export type Storyteller = (headline: Parse, voice: CharacterId) => string;

/** Tells stories in three beats: the news, a joke about one of its words, and a last word. It avoids repeating itself. */
export function createStoryteller(random: Random): Storyteller {
  const used = new Set<string>();
  function say(key: string, cast: Cast, mayRepeat = false): string | null {
    const all = linesFor(key, cast);
    const fresh = all.filter((line) => !used.has(line));
    const choices = fresh.length === 0 && mayRepeat ? all : fresh;
    if (choices.length === 0) return null;
    const line = random.pick(choices);
    used.add(line);
    return fill(line, cast);
  }

  return (headline, voice) => {
    if (!headline.terms.every(isQuotable)) return random.pick(linesFor('any unprintable', {}));
    const reading = readingOf(headline);
    const names = headline.terms.filter(({ whole }) => whole);
    const star = names.length > 0 ? random.pick(names) : undefined;
    const isGarbled = senseOf(headline) < GARBLED;
    const angles = anglesOf(reading, star)
      .map((angle) => ({ ...angle, rank: angle.rank + random.next() * 1.2 }))
      .sort((a, b) => b.rank - a.rank);
    const joked = new Set<Term>();
    function joke(): string | null {
      for (const { key, cast, term } of angles) {
        const line = joked.has(term) ? null : say(key, cast);
        if (line === null) continue;
        joked.add(term);
        return line;
      }
      return null;
    }

    const { shape, cast } = isGarbled ? garbledLead(headline) : leadOf(reading);
    const lead = say(`${voice} ${shape}`, cast, true);
    const opening = [lead, isGarbled ? say('any garbled', cast) : joke()].filter(Boolean).join(' ');
    const signOff = (): string | null => say(`${voice} last`, { x: star && mention(star) }, true);
    const ending =
      opening.length > LONG_ENOUGH
        ? null
        : ((!isGarbled && random.next() < SECOND_JOKE ? joke() : null) ?? signOff());
    const story = ending ? `${opening} ${ending}` : opening;
    // Only very long cards of the players' own can overrun.
    return story.length > MAX_STORY_LENGTH
      ? `${story.slice(0, MAX_STORY_LENGTH - 1).replace(/\s\S*$/, '')}…`
      : story;
  };
}

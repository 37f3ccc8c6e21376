import type { Source } from '@shared/contract/snapshot';
import type { PersonalityId } from '@shared/games/theory/bots';
import { at, maxBy } from '@shared/lists';
import { createRandom } from '@shared/random';
import { imposedWords, repairChain, writeChain } from '../../bots/theory/chain';
import { personalityOf } from '../../bots/theory/personalities';
import { hear, type Heard } from '../../bots/theory/hearing';
import { bestStops } from '../../bots/theory/route';
import { stepBetween } from '../../bots/theory/step';
import { sameWord } from '../../games/theory/match';
import { isClean } from '../../vetting/filter';
import { isHeardOf } from '../../vetting/heard';
import { lexicon } from '../../words/lexicon';
import { entryOf, Navigator } from '../../words/navigator';
import { capitalised, keyOf, shareRoot } from '../../words/spelling';
import type { ChainOrder } from '../play/chain';

export interface JoinedChain {
  /** Valid for the task, whatever the model said. */
  words: string[];
  /** Those of them that the model wrote. */
  own: string[];
  source: Source;
}

const MOST_PER_LEG = 6;
/** Up to four words, with nothing in them that the rules could read as a break between entries. */
const ENTRY = /^[\p{L}\p{N}]+(?:(?:['’-]|\.? )[\p{L}\p{N}]+){0,3}$/u;
const LONGEST_ENTRY = 40;
const FEWEST_LINKS = 4;

const navigatorFor = (personality: string, { task, seed }: ChainOrder): Navigator =>
  new Navigator(personalityOf(personality).style, createRandom(seed), imposedWords(task));

/** The culprit is drawn by chance, as a bot's is: a model's taste in culprits would soon be learnt. */
export function planChain(order: ChainOrder): { stops: string[]; personality: PersonalityId } {
  const { id } = personalityOf(order.bot, order.turn);
  const culprit = createRandom(order.seed).pick(order.task.culprits);
  return { stops: bestStops(order.task, culprit, navigatorFor(id, order)), personality: id };
}

/** The question is in lower case and so is the answer, so names get their capitals back from the graph. */
function tidied(text: string): string {
  const entry = text
    .slice(0, 2 * LONGEST_ENTRY)
    .replace(/[\s_]+/g, ' ')
    .replace(/^[\s\p{P}]+|[\s\p{P}]+$/gu, '');
  const word = lexicon().find(entry);
  const label = word === undefined ? '' : entryOf(word);
  return label.toLowerCase() === entry.toLowerCase() ? label : capitalised(entry);
}

function isSayable(entry: string): boolean {
  if (entry.length < 2 || entry.length > LONGEST_ENTRY || !ENTRY.test(entry) || !isClean(entry)) return false;
  const { standing, tokens } = hear(entry);
  return tokens.length > 0 && (standing === 'known' || tokens.every(isHeardOf));
}

/** "Snow" after "Snow White" is fair play, but "Baking" after "Bake" is no step. */
const repeats = (entry: string, other: string): boolean =>
  sameWord(entry, other) || shareRoot(keyOf(entry), keyOf(other));

/** A name or phrase that the graph hardly knows, so that it has no right to call a step from it a leap. */
function isBeyondGraph({ word, meanings, tokens }: Heard): boolean {
  if (word === undefined) return meanings.length === 0 || tokens.length > 1;
  return (
    lexicon()
      .links(word)
      .filter(({ bySound }) => !bySound).length < FEWEST_LINKS
  );
}

function follows(from: string, to: string): boolean {
  const [before, after] = [hear(from), hear(to)];
  return stepBetween(before, after).followed || [before, after].some(isBeyondGraph);
}

/** The words that lead on from the leg's start, and those that lead back from its end. Failing both, the least detour. */
function keepers(from: string, offered: string[], to: string, mender: Navigator): string[] {
  const head = [from];
  for (const word of offered) if (follows(at(head, head.length - 1), word)) head.push(word);
  const tail = [to];
  const later = offered.slice(offered.indexOf(at(head, head.length - 1)) + 1);
  for (const word of later.reverse()) if (follows(word, at(tail, 0))) tail.unshift(word);
  const kept = [...head.slice(1), ...tail.slice(0, -1)];
  if (kept.length > 0 || offered.length === 0) return kept;
  return [maxBy(offered, (word) => -mender.bridge(from, word).cost - mender.bridge(word, to).cost)];
}

export function joinChain(order: ChainOrder & { stops: string[]; legs: string[][] }): JoinedChain {
  const { task, stops, seed } = order;
  const { id } = personalityOf(order.bot, order.turn);
  const imposed = imposedWords(task);
  // A gap is closed by the shortest way; only a whole leg is worth a personality's detours.
  const [mender, stylist] = [navigatorFor('plain', order), navigatorFor(id, order)];
  const own: string[] = [];
  const written: string[] = [];
  const legs = order.legs.map((leg, index) => {
    const entries = leg
      .flatMap((text) => text.split(','))
      .slice(0, MOST_PER_LEG)
      .map(tidied)
      .filter((entry) => !stops.some((stop) => sameWord(entry, stop)));
    written.push(...entries);
    const offered = entries.filter(
      (entry, place) =>
        isSayable(entry) &&
        ![...imposed, ...own, ...entries.slice(0, place)].some((other) => repeats(entry, other)),
    );
    const kept = keepers(at(stops, index), offered, at(stops, index + 1), mender);
    own.push(...kept);
    return kept;
  });

  const builtIn = (): JoinedChain => ({
    words: writeChain(id, task, createRandom(seed)),
    own: [],
    source: 'builtin',
  });
  if (own.length === 0) return builtIn();

  const joined = stops.slice(0, 1);
  legs.forEach((leg, index) => {
    for (const next of [...leg, at(stops, index + 1)]) {
      const last = at(joined, joined.length - 1);
      const navigator = leg.length === 0 ? stylist : follows(last, next) ? null : mender;
      joined.push(...(navigator?.bridge(last, next, { avoid: [...own, ...joined] }).words ?? []), next);
    }
  });

  const words = repairChain(id, joined, task, createRandom(seed));
  const survivors = own.filter((word) => words.includes(word));
  if (survivors.length === 0) return builtIn();
  const untouched = survivors.length === written.length && words.length === stops.length + written.length;
  return { words, own: survivors, source: untouched ? 'model' : 'repaired' };
}

import type { Mood, Reaction } from '@shared/games/theory/advice';
import type { Entry, ListView, RoundView } from '@shared/games/theory/contract';
import { at } from '@shared/lists';
import { seedFrom } from '@shared/random';
import { ASIDES, CULPRIT_ASIDES } from '@shared/text/theory-asides';
import { REMARKS, type Remark } from '@shared/text/theory-remarks';
import { keyOf } from '../../words/spelling';
import { audienceOf, type Member } from './company';
import { impressionOf, type Impression, type Verdict } from './impression';
import { judge } from './merit';
import { personalityOf, type Personality } from './personalities';
import { readEntries, type Reading } from './reading';

const MOODS: Record<Verdict, Mood> = {
  pun: 'groan',
  turn: 'laugh',
  saying: 'laugh',
  theme: 'laugh',
  inJoke: 'laugh',
  neat: 'nod',
  mystery: 'puzzled',
  lost: 'puzzled',
  dull: 'yawn',
  synonyms: 'yawn',
  endless: 'yawn',
  bland: 'yawn',
  nonsense: 'heckle',
  bare: 'heckle',
  skips: 'heckle',
  noise: 'heckle',
  invented: 'heckle',
  repeats: 'heckle',
  begging: 'heckle',
};

export const isPleasedBy = ({ verdict }: Impression): boolean => !['yawn', 'heckle'].includes(MOODS[verdict]);

/** A remark without the words that it quotes, since the same line about another word is still the same line. */
export const formOf = (remark: string): string => remark.replace(/“[^”]*”/g, '');

const pick = <Item>(items: readonly Item[], turn: number): Item => at(items, turn % items.length);

/** Successive turns give different lines, in the speaker's own voice where it has one for the occasion. */
export function remarkOn({ verdict, step, star }: Impression, { id }: Personality, turn: number): string {
  const lines: Remark[] = [...(REMARKS[id][verdict] ?? []), ...REMARKS.anyone[verdict]];
  const quotes = step && star !== undefined && { from: step.from.text, to: step.to.text, star };
  return pick(
    lines.flatMap((line) => (typeof line === 'string' ? line : quotes ? line(quotes) : [])),
    turn,
  );
}

/** What a bot says of any list. The same words always get the same remark. */
export function remarkFor(entries: readonly Entry[], reading: Reading, personality: Personality): string {
  const impression = impressionOf(reading, judge(reading, personality));
  return remarkOn(impression, personality, seedFrom(...entries.map(({ text }) => text)));
}

/** One listener remarks on the list, and a second may differ or pile on the culprit. */
function responsesTo(list: ListView, round: RoundView, company: Member[], said: Set<string>): Reaction[] {
  const seed = seedFrom(
    round.number,
    round.conspiracy.title,
    list.seat,
    ...list.entries.map(({ text }) => text),
  );
  const audience = audienceOf(list, company, [personalityOf('default', seed)]);
  const fresh = (line: (turn: number) => string): string | undefined =>
    Array.from({ length: 8 }, (_, tries) => line(seed + tries)).find((text) => !said.has(formOf(text)));

  if (list.paper || list.entries.length < 2) {
    const lines = list.paper ? ASIDES.paper : ASIDES.blank;
    const text = fresh((turn) => pick(lines, turn)) ?? pick(lines, seed);
    return [{ seat: pick(audience, seed).seat, mood: list.paper ? 'nod' : 'puzzled', text }];
  }

  const reading = readEntries(list.entries);
  const heard = audience.map(({ seat, personality }, place) => {
    const merit = judge(reading, personality);
    const impression = impressionOf(reading, merit);
    // Whoever hears their own subject speaks first. Otherwise they take turns.
    const urge = (impression.verdict === 'theme' ? audience.length : 0) + ((place + seed) % audience.length);
    return { seat, personality, impression, urge, convinced: merit.score >= 1 };
  });
  const [first, second] = heard.sort((a, b) => b.urge - a.urge);
  if (!first) return [];
  const speak = ({ seat, personality, impression }: typeof first): Reaction => {
    const line = (turn: number) => remarkOn(impression, personality, turn);
    return { seat, mood: MOODS[impression.verdict], text: fresh(line) ?? line(seed) };
  };
  if (!second) return [speak(first)];
  if (list.unfinished)
    return [speak(first), { seat: second.seat, mood: 'puzzled', text: pick(ASIDES.unfinished, seed) }];

  const blamed = keyOf(at(list.entries, list.entries.length - 1).text);
  const asides = Object.entries(CULPRIT_ASIDES).find(([card]) => keyOf(card) === blamed)?.[1];
  const aside = second.convinced && asides && seed % 3 > 0 ? fresh((turn) => pick(asides, turn)) : undefined;
  if (aside) return [speak(first), { seat: second.seat, mood: 'nod', text: aside }];
  const differs =
    second.impression.verdict !== first.impression.verdict &&
    second.impression.star !== first.impression.star;
  return differs ? [speak(first), speak(second)] : [speak(first)];
}

/** From public things alone, so that every screen shows the same. No line is said twice in a round. */
export function reactionsTo(seat: number, round: RoundView, company: Member[]): Reaction[] {
  const said = new Set<string>();
  for (const list of round.lists.filter(({ told }) => told)) {
    const reactions = responsesTo(list, round, company, said);
    if (list.seat === seat) return reactions;
    for (const { text } of reactions) said.add(formOf(text));
  }
  return [];
}

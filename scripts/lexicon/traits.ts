import type { Trait } from '@main/words/format';
import { maxBy, sum } from '@shared/lists';
import { blend, dot, type Vector } from './glove';
import type { Links } from './links';
import type { Entry, Vocabulary } from './vocabulary';
import type { WrittenRow } from './written';

/** Words that lead everywhere and say nothing. */
const BLAND = new Set(
  `thing stuff object item person people man woman place area part piece type kind sort way time colour food animal big small
  large little good bad nice great old new long short high low make get go do have use take give put come move work group
  number name shape size material substance device tool equipment activity action event state form system structure unit
  body act quality something someone anything whatever blah etc lot many much more very one two eat drink fun white black red blue green yellow brown
  round hard soft fast up down out off on in over`.split(/\s+/),
);

const clamp = (value: number): number => Math.min(1, Math.max(0, value));

export function traitsOf(entry: Entry, links: Links): Record<Trait, number> {
  const mentions = sum([...entry.mentions.values()]);
  const share = (topic: string) => (entry.mentions.get(topic) ?? 0) / (mentions + 0.5);
  const name = /\p{Lu}/u.test(entry.label) ? 1 : 0;
  const inPrint = clamp(1 - Math.log(1 + entry.rank / 1000) / 4.5);
  const inRows = clamp(Math.log1p(mentions) / Math.log(12));
  const modifier = sum(
    entry.senses.filter(({ synset }) => !synset.id.startsWith('n')).map((sense) => sense.share),
  );
  const hub = clamp((links.writtenFor(entry).length - 40) / 120);
  return {
    familiar: entry.sayable ? Math.max(0.02, 0.75 * inRows + 0.25 * inPrint) : 0,
    bland: BLAND.has(entry.key)
      ? 1
      : clamp(0.55 * hub + 0.35 * modifier * (1 - name) + (entry.rank < 600 ? 0.15 : 0)),
    name,
    pop: clamp(1.4 * share('pop')) * (name ? 1 : 0.25),
    scholar: clamp(1.4 * share('scholar')) * (name || entry.key.length > 7 ? 1 : 0.5),
    paranoid: clamp(2.5 * share('paranoia')),
  };
}

/** GloVe mixed with a word's written company, which gives "Snow White" a meaning beyond snow and white. */
export function vectorOf(entry: Entry, links: Links): Vector {
  const company = [...links.of(entry)].map(
    ([other, { written, dictionary }]) => [other.vector, written + dictionary / 4] as const,
  );
  return blend([
    [entry.vector, entry.label.includes(' ') ? 0.5 : 1],
    [blend(company), 0.8],
  ]);
}

const SENSE_MARGIN = 0.15;

/**
 * For each word in senses.txt, which of its rows each neighbour belongs to, from 1.
 * A neighbour that no row names joins the row that it is clearly nearest to.
 */
export function sensesOf(
  rows: WrittenRow[],
  { find }: Vocabulary,
  links: Links,
): Map<Entry, Map<Entry, number>> {
  const groupsByWord = new Map<Entry, Entry[][]>();
  for (const { cue, responses } of rows.filter((row) => row.topic === 'senses')) {
    const word = find(cue);
    if (word)
      groupsByWord.set(word, [
        ...(groupsByWord.get(word) ?? []),
        responses.flatMap((text) => find(text) ?? []),
      ]);
  }
  const assign = (word: Entry, groups: Entry[][]): Map<Entry, number> => {
    const centres = groups.map((group) => blend(group.map((member) => [vectorOf(member, links), 1])));
    const senseOf = (other: Entry): number => {
      const named = groups.findIndex((group) => group.includes(other));
      if (named >= 0) return named + 1;
      const vector = vectorOf(other, links);
      const fits = centres.map((centre) => dot(centre, vector));
      const best = maxBy(fits, (fit) => fit);
      const clear = best > 0.4 && fits.filter((fit) => fit > best - SENSE_MARGIN).length === 1;
      return clear ? fits.indexOf(best) + 1 : 0;
    };
    return new Map(links.writtenFor(word).map((other) => [other, senseOf(other)]));
  };
  return new Map([...groupsByWord].map(([word, groups]) => [word, assign(word, groups)]));
}

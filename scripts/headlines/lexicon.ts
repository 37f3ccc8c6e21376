import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { conjugate, withS } from '@main/words/headlines/inflect';
import { encodeEntry, VECTOR_SIZE, type Entry } from '@main/words/headlines/lexicon';
import { blend, type Kind, type OpenTag, type Shares } from '@main/words/headlines/tags';
import { maxBy } from '@shared/lists';
import { installOnDemand } from '../on-demand';
import { principalComponents, readGlove } from './vectors';
import { readWordNet, type Lemma } from './wordnet';

const WORDS = 60_000;
const WORDS_WITH_VECTORS = 28_000;
const WORDS_THAT_SET_THE_AXES = 12_000;

const TAG_BY_PENN: Record<string, OpenTag> = {
  NN: 'noun',
  NNS: 'plural',
  NNP: 'name',
  NNPS: 'name',
  VB: 'verb',
  VBP: 'verb',
  VBZ: 'verbs',
  VBD: 'past',
  VBN: 'past',
  VBG: 'gerund',
  JJ: 'adjective',
  JJR: 'adjective',
  JJS: 'adjective',
  RB: 'adverb',
};

interface Analysis {
  tag: OpenTag;
  weight: number;
  base: string;
  lemma: Lemma;
}

/** Every spelling that WordNet's lemmas inflect to, weighted by how much of a lemma's use that form gets. */
function analysesBySpelling(lemmas: Map<string, Lemma>): Map<string, Analysis[]> {
  const analyses = new Map<string, Analysis[]>();
  for (const [base, lemma] of lemmas) {
    const { third, past, participle, gerund } = conjugate(base);
    const forms: [string, OpenTag, number][] = [
      [base, 'noun', lemma.noun * 0.7],
      [withS(base), 'plural', lemma.noun * 0.3],
      [base.replace(/man$/, 'men'), 'plural', base.endsWith('man') ? lemma.noun * 0.3 : 0],
      [base, 'name', lemma.name],
      [withS(base), 'plural', lemma.kinds.has('person') ? lemma.name * 0.1 : 0],
      [base, 'adjective', lemma.adjective],
      [base, 'adverb', lemma.adverb],
      [base, 'verb', lemma.verb * 0.3],
      [third, 'verbs', lemma.verb * 0.25],
      [past, 'past', lemma.verb * 0.15],
      [participle, 'past', lemma.verb * 0.15],
      [gerund, 'gerund', lemma.verb * 0.15],
    ];
    for (const [spelling, tag, weight] of forms) {
      if (weight > 0)
        analyses.set(spelling, [...(analyses.get(spelling) ?? []), { tag, weight, base, lemma }]);
    }
  }
  return analyses;
}

function total(weighted: [OpenTag | undefined, number][]): Shares {
  const shares: Shares = {};
  for (const [tag, weight] of weighted) if (tag) shares[tag] = (shares[tag] ?? 0) + weight;
  return shares;
}

const likeliest = (kinds: Map<Kind, number>): Kind => maxBy([...kinds], ([, weight]) => weight)[0];

function describe(word: string, analyses: Analysis[], brill: Map<string, string[]>): Omit<Entry, 'vector'> {
  // Brill's lexicon lists a word's tags commonest first, and knows names by their capital.
  const penn = brill.get(word) ?? [];
  const capitalised = [word.charAt(0).toUpperCase() + word.slice(1), word.toUpperCase()];
  const isName = capitalised.some((spelling) => brill.get(spelling)?.[0]?.startsWith('NNP'));
  const ranked = total(penn.map((tag, rank) => [TAG_BY_PENN[tag], 0.4 ** rank]));
  const shares = blend(
    [total(analyses.map(({ tag, weight }) => [tag, weight])), 1],
    [ranked, 1],
    [{ name: 1 }, isName ? (penn.length > 0 ? 0.04 : 1) : 0],
  );
  const weightiest = (tags: RegExp): Analysis | null => {
    const fitting = analyses.filter(({ tag }) => tags.test(tag));
    return fitting.length > 0 ? maxBy(fitting, ({ weight }) => weight) : null;
  };
  const noun = weightiest(/noun|plural|name/);
  const verb = weightiest(/^verb|past|gerund/);
  const known = Object.keys(shares).length > 0;
  const kind = noun ? likeliest(noun.lemma.kinds) : known && !isName ? 'idea' : 'person';
  return {
    shares: known ? shares : { name: 1 },
    kind,
    commonKind: noun?.lemma.commonKinds.size ? likeliest(noun.lemma.commonKinds) : kind,
    transitive: verb ? verb.lemma.transitive / verb.lemma.verb : 0.7,
    lemma: verb && verb.base !== word ? verb.base : '',
  };
}

/** The text of `lexicon.tsv`: common words, and the famous people and places that have longer names. */
export async function compileLexicon(): Promise<string> {
  const entryPoint = pathToFileURL(join(installOnDemand('brill', '3.1.0'), 'index.js')).href;
  const brill = new Map(
    Object.entries(((await import(entryPoint)) as { brill: Record<string, string[]> }).brill),
  );
  const lemmas = readWordNet();
  const analyses = analysesBySpelling(lemmas);
  const glove = readGlove(WORDS);
  const project = principalComponents([...glove.values()].slice(0, WORDS_THAT_SET_THE_AXES), VECTOR_SIZE);

  const common = [...glove].flatMap(([word, vector], rank) => {
    if (rank >= WORDS_WITH_VECTORS && !analyses.has(word) && !brill.has(word)) return [];
    const entry = describe(word, analyses.get(word) ?? [], brill);
    return encodeEntry(word, { ...entry, vector: rank < WORDS_WITH_VECTORS ? project(vector) : [] });
  });
  const famous = [...lemmas]
    .filter(
      ([word, { name, kinds }]) =>
        /^[a-z]+ [a-z]+$/.test(word) && name > 0 && (kinds.has('person') || kinds.has('place')),
    )
    .map(([word]) => encodeEntry(word, { ...describe(word, analyses.get(word) ?? [], brill), vector: [] }));
  return `${[...common, ...famous].sort().join('\n')}\n`;
}

import type { LinkKind } from '@main/words/format';
import { contentTokensOf, shareRoot } from '@main/words/spelling';
import { dot } from './glove';
import type { Entry, Vocabulary } from './vocabulary';
import { isOffensive, type Synset, type WordNet } from './wordnet';
import type { WrittenRow } from './written';

/** What speaks for a link between two words. Both directions share one record. */
export interface Evidence {
  kind: LinkKind;
  /** From 0 to 1, by source. */
  written: number;
  dictionary: number;
  sound: number;
  /** The ends that were written as the cue. */
  cues: Set<Entry>;
}

export class Links {
  private readonly byEntry = new Map<Entry, Map<Entry, Evidence>>();

  of(entry: Entry): Map<Entry, Evidence> {
    const links = this.byEntry.get(entry) ?? new Map<Entry, Evidence>();
    this.byEntry.set(entry, links);
    return links;
  }

  between(a: Entry, b: Entry): Evidence {
    const evidence = this.of(a).get(b) ?? {
      kind: 'meaning',
      written: 0,
      dictionary: 0,
      sound: 0,
      cues: new Set(),
    };
    this.of(a).set(b, evidence);
    this.of(b).set(a, evidence);
    return evidence;
  }

  writtenFor(entry: Entry): Entry[] {
    return [...this.of(entry)].filter(([, evidence]) => evidence.written > 0).map(([other]) => other);
  }
}

const either = (a: number, b: number): number => 1 - (1 - a) * (1 - b);

/** Everyday rows try to guess what anyone would say; the themed ones reach further. */
const FIRST_RESPONSE_WEIGHTS: Record<string, number> = { everyday: 0.72, cards: 0.62, senses: 0.4 };
const THEMED_WEIGHT = 0.55;
const RESPONSE_DECAY = 0.88;
const FAINTEST_RESPONSE = 0.22;

export function addWritten(links: Links, rows: WrittenRow[], { find }: Vocabulary): void {
  for (const { topic, cue, responses } of rows) {
    const from = find(cue);
    responses.map(find).forEach((to, place) => {
      if (!from || !to || from === to) return;
      const evidence = links.between(from, to);
      if (topic === 'puns') return void Object.assign(evidence, { kind: 'pun', sound: 0.9 });
      const weight = Math.max(
        FAINTEST_RESPONSE,
        (FIRST_RESPONSE_WEIGHTS[topic] ?? THEMED_WEIGHT) * RESPONSE_DECAY ** place,
      );
      // Saying it twice in one direction is worth less than hearing it back.
      evidence.written = either(evidence.written, evidence.cues.has(from) ? weight / 2 : weight);
      evidence.cues.add(from);
    });
  }
}

const POINTER_WEIGHTS: Record<string, number> = {
  '!': 0.6, // antonym
  '@': 0.22, // kind of
  '@i': 0.25, // instance of
  '%p': 0.25, // has part
  '%s': 0.25, // made of
  '%m': 0.15, // has member
  '&': 0.18, // similar to
  '=': 0.2, // attribute
  '*': 0.2, // entails
  '>': 0.2, // causes
  ';c': 0.18, // topic
  '\\': 0.25, // pertains to
  '+': 0.2, // derived from
};
const SYNONYM_WEIGHT = 0.3;
const DEFINITION_WEIGHT = 0.2;
const COMPOUND_WEIGHT = 0.14;
const PART_OF_PHRASE_WEIGHT = 0.3;
/** "Having", "used", "something": the scaffolding of definitions. */
const SCAFFOLDING_RANK = 250;

export function addDictionary(links: Links, wordNet: WordNet, { entries, find }: Vocabulary): void {
  const add = (a: Entry, b: Entry | undefined, weight: number, kind?: LinkKind): void => {
    if (!b || a === b || weight < 0.04 || !(a.sayable || b.sayable)) return;
    const evidence = links.between(a, b);
    evidence.dictionary = either(evidence.dictionary, weight);
    if (kind && evidence.kind === 'meaning') evidence.kind = kind;
  };
  const salience = (entry: Entry | undefined, synset: Synset): number =>
    Math.sqrt(entry?.senses.find((sense) => sense.synset === synset)?.share ?? 0);

  for (const entry of entries) {
    for (const { synset, share } of entry.senses.filter((sense) => !isOffensive(sense.synset))) {
      const own = Math.sqrt(share);
      for (const other of synset.lemmas.map(find)) {
        const weight = own * salience(other, synset);
        // Each synonym is met from both ends.
        add(entry, other, (SYNONYM_WEIGHT / 2) * weight, weight > 0.3 ? 'synonym' : undefined);
      }
      for (const { symbol, target, from, to } of synset.pointers) {
        const related = wordNet.synsets.get(target);
        const weight = POINTER_WEIGHTS[symbol];
        if (!related || !weight || (from > 0 && find(synset.lemmas[from - 1] ?? '') !== entry)) continue;
        for (const other of (to > 0 ? related.lemmas.slice(to - 1, to) : related.lemmas.slice(0, 2)).map(
          find,
        ))
          add(entry, other, weight * own * salience(other, related));
      }
      for (const other of contentTokensOf(synset.definition).map(find))
        if (other && other.rank > SCAFFOLDING_RANK && dot(entry.vector, other.vector) > 0.25)
          add(entry, other, DEFINITION_WEIGHT * own);
    }
    const parts = contentTokensOf(entry.label);
    if (parts.length < 2 || parts.length > 3) continue;
    for (const part of parts) add(entry, find(part), PART_OF_PHRASE_WEIGHT, 'phrase');
    const [first, second] = parts.map(find);
    if (first && parts.length === 2 && entry.senses.length > 0) add(first, second, COMPOUND_WEIGHT);
  }
}

const NEIGHBOUR_POOL = 3000;
const NEIGHBOURS = 4;
const NEAR = 0.4;
const NEIGHBOUR_WEIGHT = 0.12;

/** Joins each word that the other sources left stranded to the well-linked words nearest to it in GloVe. */
export function addNeighbours(links: Links, { entries }: Vocabulary): void {
  const written = new Map(entries.map((entry) => [entry, links.writtenFor(entry).length]));
  const countOf = (entry: Entry) => written.get(entry) ?? 0;
  const pool = entries
    .filter((entry) => entry.sayable && !entry.label.includes(' '))
    .sort((a, b) => countOf(b) - countOf(a))
    .slice(0, NEIGHBOUR_POOL);
  const stranded = entries.filter((entry) => [...links.of(entry).keys()].filter(countOf).length < 2);
  for (const entry of stranded) {
    const near = pool
      .filter((other) => other !== entry && dot(entry.vector, other.vector) > NEAR)
      .sort((a, b) => dot(entry.vector, b.vector) - dot(entry.vector, a.vector));
    for (const other of near.slice(0, NEIGHBOURS)) {
      const evidence = links.between(entry, other);
      evidence.dictionary = either(evidence.dictionary, NEIGHBOUR_WEIGHT);
    }
  }
}

/** The evidence, raised or lowered by whether the two words keep the same company in print and in our rows. */
export function strengthOf(a: Entry, b: Entry, evidence: Evidence, sharedNeighbours: number): number {
  const meaning = either(evidence.written, evidence.dictionary);
  if (evidence.sound > 0) return Math.max(evidence.sound, meaning);
  const company = 1.6 * (dot(a.vector, b.vector) - 0.35) + 0.35 * (Math.log1p(sharedNeighbours) - 1);
  const odds = (meaning / (1.001 - meaning)) * Math.exp(company) * (shareRoot(a.key, b.key) ? 0.3 : 1);
  return odds / (1 + odds);
}

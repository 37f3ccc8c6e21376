import {
  EMPTY_SLOT,
  FORWARD_FLAG,
  LINK_KINDS,
  SENSE_SHIFT,
  slotOf,
  SLOTS,
  TRAITS,
  VECTOR_BYTES,
  VECTOR_SCALE,
  type GraphArrays,
} from '@main/words/format';
import { at, range } from '@shared/lists';
import type { Vector } from './glove';
import { strengthOf, type Links } from './links';
import { sensesOf, traitsOf, vectorOf } from './traits';
import type { Entry, Vocabulary } from './vocabulary';
import type { WrittenRow } from './written';

const WEAKEST_LINK = 0.1;
/** However weak they are, a word keeps this many ways out. */
const FEWEST_LINKS = 3;

const toByte = (share: number): number => Math.ceil(255 * share);

function packVector(vector: Vector): number[] {
  const nibble = (index: number) =>
    Math.min(15, Math.max(0, Math.round(at(vector, index) * VECTOR_SCALE) + 8));
  return range(VECTOR_BYTES).map((byte) => (nibble(2 * byte) << 4) | nibble(2 * byte + 1));
}

function indexOf(entries: Entry[]): Uint16Array {
  const slots = new Uint16Array(SLOTS).fill(EMPTY_SLOT);
  const file = (key: string, word: number): void => {
    let slot = slotOf(key);
    while (slots[slot] !== EMPTY_SLOT) slot = (slot + 1) % SLOTS;
    slots[slot] = word;
  };
  // Keys go in first, so that one word's alias never hides another word.
  entries.forEach(({ key }, word) => file(key, word));
  entries.forEach(({ aliases }, word) => aliases.forEach((alias) => file(alias, word)));
  return slots;
}

/** The strength of every link worth keeping, in both directions. */
function keptLinks(entries: Entry[], links: Links): Map<Entry, Map<Entry, number>> {
  const written = new Map(entries.map((entry) => [entry, new Set(links.writtenFor(entry))]));
  const kept = new Map(entries.map((entry) => [entry, new Map<Entry, number>()]));
  for (const entry of entries) {
    const company = links.writtenFor(entry);
    const scored = [...links.of(entry)].map(([other, evidence]) => {
      const shared = company.filter((third) => written.get(other)?.has(third)).length;
      return { other, evidence, strength: strengthOf(entry, other, evidence, shared) };
    });
    const exits = scored.filter(({ other }) => other.sayable).sort((a, b) => b.strength - a.strength);
    const strong = scored.filter(
      ({ strength, evidence }) => strength >= WEAKEST_LINK || evidence.written > 0,
    );
    for (const { other, strength } of [...strong, ...exits.slice(0, FEWEST_LINKS)]) {
      kept.get(entry)?.set(other, strength);
      kept.get(other)?.set(entry, strength);
    }
  }
  return kept;
}

export function pack(
  vocabulary: Vocabulary,
  links: Links,
  rows: WrittenRow[],
): { words: string; graph: GraphArrays } {
  const kept = keptLinks(vocabulary.entries, links);
  const senses = sensesOf(rows, vocabulary, links);
  const words = vocabulary.entries
    .filter((entry) => kept.get(entry)?.size)
    .map((entry) => ({ entry, traits: traitsOf(entry, links) }))
    .sort((a, b) => b.traits.familiar - a.traits.familiar || (a.entry.key < b.entry.key ? -1 : 1));
  if (words.length > EMPTY_SLOT)
    throw new Error(`${words.length} words do not fit the format's ${EMPTY_SLOT}.`);

  const places = new Map(words.map(({ entry }, place) => [entry, place]));
  const linksByWord = words.map(({ entry }) =>
    [...(kept.get(entry) ?? [])]
      .map(([other, strength]) => {
        const { kind, cues } = links.between(entry, other);
        const sense = senses.get(entry)?.get(other) ?? 0;
        const flags =
          LINK_KINDS.indexOf(kind) | (cues.has(entry) ? FORWARD_FLAG : 0) | (sense << SENSE_SHIFT);
        return { target: places.get(other) ?? 0, strength: toByte(strength), flags };
      })
      .sort((a, b) => a.target - b.target),
  );
  const all = linksByWord.flat();
  let count = 0;
  const lineOf = ({ key, label, aliases }: Entry) =>
    [key, label === key ? '' : label, ...aliases].join('\t').trimEnd();
  return {
    words: words.map(({ entry }) => `${lineOf(entry)}\n`).join(''),
    graph: {
      firstLink: Uint32Array.from([0, ...linksByWord.map((own) => (count += own.length))]),
      slots: indexOf(words.map(({ entry }) => entry)),
      target: Uint16Array.from(all, (link) => link.target),
      strength: Uint8Array.from(all, (link) => link.strength),
      flags: Uint8Array.from(all, (link) => link.flags),
      traits: Uint8Array.from(TRAITS.flatMap((trait) => words.map(({ traits }) => toByte(traits[trait])))),
      vectors: Uint8Array.from(words.flatMap(({ entry }) => packVector(vectorOf(entry, links)))),
    },
  };
}

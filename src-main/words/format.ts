/** The layout of resources/lexicon, shared by its compiler and its reader. */
export const FORMAT_VERSION = 1;

/** Why two words are linked. From `pun` on, the link is one of sound or spelling rather than meaning. */
export const LINK_KINDS = [
  'meaning',
  'synonym',
  'phrase',
  'pun',
  'homophone',
  'soundalike',
  'rhyme',
  'hidden',
] as const;
export type LinkKind = (typeof LINK_KINDS)[number];
export const FIRST_SOUND_KIND = LINK_KINDS.indexOf('pun');

/** A link's flags: its kind, whether it was written in this direction, and which sense of its first word it uses. */
export const KIND_MASK = 0b111;
export const FORWARD_FLAG = 0b1000;
export const SENSE_SHIFT = 4;

/** One byte each, per word. A word with no `familiar` at all is understood but never said. */
export const TRAITS = ['familiar', 'bland', 'name', 'pop', 'scholar', 'paranoid'] as const;
export type Trait = (typeof TRAITS)[number];

/** Vectors have unit length, and each component is kept in four bits as `value × VECTOR_SCALE + 8`. */
export const DIMENSIONS = 100;
export const VECTOR_BYTES = DIMENSIONS / 2;
export const VECTOR_SCALE = 26;

export const MAX_WORDS = 2 ** 16;

/** The index of keys is a hash table built ahead of time, since filling a Map would take most of the time to load. */
export const SLOTS = 2 ** 17;
export const EMPTY_SLOT = MAX_WORDS - 1;

/** Where to start looking for a key (FNV-1a). A taken slot sends it to the next. */
export function slotOf(key: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < key.length; index++) hash = Math.imul(hash ^ key.charCodeAt(index), 0x01000193);
  return (hash >>> 8) % SLOTS;
}

/** graph.bin: version, word count and link count as little-endian 32-bit numbers, then these arrays in order. */
export interface GraphArrays {
  /** Word `w` owns links `firstLink[w]` up to `firstLink[w + 1]`, sorted by target. */
  firstLink: Uint32Array;
  slots: Uint16Array;
  target: Uint16Array;
  strength: Uint8Array;
  flags: Uint8Array;
  /** Every word's first trait, then every word's second, and so on. */
  traits: Uint8Array;
  vectors: Uint8Array;
}

const HEADER_BYTES = 12;

export function encodeGraph(graph: GraphArrays): Buffer {
  const header = Uint32Array.of(FORMAT_VERSION, graph.firstLink.length - 1, graph.target.length);
  const parts = [
    header,
    graph.firstLink,
    graph.slots,
    graph.target,
    graph.strength,
    graph.flags,
    graph.traits,
    graph.vectors,
  ];
  return Buffer.concat(parts.map((part) => new Uint8Array(part.buffer, part.byteOffset, part.byteLength)));
}

export function decodeGraph(bytes: Uint8Array): GraphArrays {
  // A copy, because a file's buffer need not be aligned for the wider arrays.
  const { buffer } = new Uint8Array(bytes);
  const damaged = new Error('The word graph is damaged. Install Spare Seat again.');
  if (buffer.byteLength < HEADER_BYTES) throw damaged;
  const [version, words = 0, links = 0] = new Uint32Array(buffer, 0, 3);
  const size =
    HEADER_BYTES + 4 * (words + 1) + 2 * SLOTS + 4 * links + words * (TRAITS.length + VECTOR_BYTES);
  if (version !== FORMAT_VERSION || buffer.byteLength !== size) throw damaged;

  let offset = HEADER_BYTES;
  const take = (length: number): number => (offset += length) - length;
  const takeBytes = (length: number) => new Uint8Array(buffer, take(length), length);
  return {
    firstLink: new Uint32Array(buffer, take(4 * (words + 1)), words + 1),
    slots: new Uint16Array(buffer, take(2 * SLOTS), SLOTS),
    target: new Uint16Array(buffer, take(2 * links), links),
    strength: takeBytes(links),
    flags: takeBytes(links),
    traits: takeBytes(words * TRAITS.length),
    vectors: takeBytes(words * VECTOR_BYTES),
  };
}

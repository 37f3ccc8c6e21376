import type { LinkKind } from '@main/words/format';
import { shareRoot } from '@main/words/spelling';
import { dot } from './glove';
import type { Links } from './links';
import { isVowel, rhymeOf, unstressed, type Phones, type Pronounce } from './pronunciation';
import type { Entry, Vocabulary } from './vocabulary';

interface Spoken {
  entry: Entry;
  phones: Phones;
}

/** Consonants that are easily misheard as each other. */
const CONFUSABLE = ['P B', 'T D', 'K G', 'F V TH', 'S Z', 'SH CH JH ZH', 'M N NG', 'L R W'].map((group) =>
  group.split(' '),
);
const RHYMES_PER_WORD = 3;
/** Above this, two words that sound alike are probably one word or one family. */
const RELATED = 0.42;

function groupsBy(words: Spoken[], keysOf: (word: Spoken) => string[]): Spoken[][] {
  const groups = new Map<string, Spoken[]>();
  for (const word of words)
    for (const key of keysOf(word)) groups.set(key, [...(groups.get(key) ?? []), word]);
  return [...groups.values()];
}

const syllablesOf = ({ phones }: Spoken): number => phones.filter(isVowel).length;

/** The word with each phone in turn blurred or dropped, so that near-homophones share a form. */
function blurredForms(word: Spoken): string[] {
  const { phones } = word;
  if (phones.length < 5 || syllablesOf(word) < 2) return [];
  const forms = phones.flatMap((phone, index) => {
    const family = isVowel(phone) ? 'vowel' : CONFUSABLE.find((group) => group.includes(phone))?.[0];
    const blurred = family ? [phones.with(index, `~${family}`)] : [];
    return isVowel(phone) ? blurred : [...blurred, phones.toSpliced(index, 1)];
  });
  return [phones, ...forms].map(unstressed);
}

/** Links by ear, between words well enough known for the joke to land. */
export function addSounds(links: Links, { entries }: Vocabulary, pronounce: Pronounce): void {
  const fame = (entry: Entry): number => links.writtenFor(entry).length;
  const words = entries
    .filter((entry) => entry.key.length > 2 && (fame(entry) > 1 || entry.rank < 30_000))
    .flatMap((entry) => {
      const phones = pronounce(entry.label);
      return phones ? [{ entry, phones }] : [];
    });
  const famous = new Set(
    words.map(({ entry }) => entry).filter((entry) => entry.sayable && fame(entry) >= 5),
  );

  const add = ({ entry: a }: Spoken, { entry: b }: Spoken, kind: LinkKind, sound: number): void => {
    if (a === b || !(famous.has(a) || famous.has(b)) || shareRoot(a.key, b.key)) return;
    const known = links.of(a).get(b);
    if (
      known
        ? known.sound > 0 || kind !== 'homophone' || known.kind === 'synonym'
        : dot(a.vector, b.vector) > RELATED
    )
      return;
    Object.assign(links.between(a, b), { kind, sound });
  };
  const addAll = (groups: Spoken[][], kind: LinkKind, sound: number): void => {
    for (const group of groups) for (const a of group) for (const b of group) add(a, b, kind, sound);
  };
  addAll(
    groupsBy(words, ({ phones }) => [unstressed(phones)]),
    'homophone',
    0.85,
  );
  addAll(groupsBy(words, blurredForms), 'soundalike', 0.65);

  // The "car" in "carpet": heard at its start, and no part of its meaning.
  const bySound = new Map(
    words.filter(({ entry }) => famous.has(entry)).map((word) => [unstressed(word.phones), word]),
  );
  for (const word of words.filter(({ entry }) => !entry.label.includes(' '))) {
    for (let length = 3; length <= word.phones.length - 2; length++) {
      const start = word.phones.slice(0, length);
      const inner = bySound.get(unstressed(start));
      if (!inner || !start.some((phone) => phone.endsWith('1')) || syllablesOf(word) === syllablesOf(inner))
        continue;
      if (word.entry.key.startsWith(inner.entry.key) && dot(word.entry.vector, inner.entry.vector) < 0.25)
        add(word, inner, 'hidden', 0.5);
    }
  }

  const single = words.filter(({ entry }) => famous.has(entry) && !entry.label.includes(' '));
  for (const group of groupsBy(single, (word) => [`${syllablesOf(word)} ${rhymeOf(word.phones, /1$/)}`])) {
    group.sort((a, b) => fame(b.entry) - fame(a.entry));
    // Anything rhymes with "cat"; "pickle" and "tickle" are a find.
    group.forEach((word, place) => {
      for (const other of group.slice(place + 1, place + 1 + RHYMES_PER_WORD))
        add(word, other, 'rhyme', syllablesOf(word) > 1 ? 0.55 : 0.3);
    });
  }
}

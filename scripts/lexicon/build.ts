// Compiles resources/lexicon and resources/decks/rhymes.tsv: npx tsx scripts/lexicon/build.ts
import { writeFileSync } from 'node:fs';
import { resourcePath } from '@main/resources';
import { encodeGraph } from '@main/words/format';
import { encodeHeard } from '@main/vetting/heard';
import { tokensOf } from '@main/words/spelling';
import { readGlove } from './glove';
import { addDictionary, addNeighbours, addWritten, Links } from './links';
import { pack } from './pack';
import { readPronunciations } from './pronunciation';
import { rhymeTable } from './rhymes';
import { addSounds } from './sounds';
import { soundTable } from './spoken';
import { buildVocabulary } from './vocabulary';
import { readWordNet } from './wordnet';
import { readWritten } from './written';

const rows = readWritten();
const glove = readGlove();
const wordNet = readWordNet();
const spoken = await readPronunciations();

const vocabulary = buildVocabulary(rows, wordNet, glove);
const links = new Links();
addWritten(links, rows, vocabulary);
addDictionary(links, wordNet, vocabulary);
addNeighbours(links, vocabulary);
addSounds(links, vocabulary, spoken.pronounce);

const { words, graph } = pack(vocabulary, links, rows);
writeFileSync(resourcePath('lexicon', 'words.tsv'), words);
writeFileSync(resourcePath('lexicon', 'graph.bin'), encodeGraph(graph));
writeFileSync(resourcePath('lexicon', 'heard.bin'), encodeHeard([...glove.keys(), ...spoken.words]));
const used = new Set(vocabulary.entries.flatMap(({ label }) => tokensOf(label)));
writeFileSync(resourcePath('lexicon', 'sounds.tsv'), soundTable(spoken.words, spoken.pronounce, glove, used));
writeFileSync(resourcePath('decks', 'rhymes.tsv'), rhymeTable(spoken.words, spoken.pronounce, glove));
console.log(
  `${graph.firstLink.length - 1} words and ${graph.target.length / 2} links, from ${rows.length} written rows.`,
);

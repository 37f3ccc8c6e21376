// Compiles the editor's lexicon and usage, the same bytes every time: npx tsx scripts/headlines/build.ts
import { writeFileSync } from 'node:fs';
import { resourcePath } from '@main/resources';
import { readExamples } from './examples';
import { compileLexicon } from './lexicon';
import { trainUsage } from './train';

// Training reads the examples through the lexicon, so the order matters.
writeFileSync(resourcePath('headlines', 'lexicon.tsv'), await compileLexicon());
writeFileSync(resourcePath('headlines', 'usage.json'), trainUsage(readExamples().training));

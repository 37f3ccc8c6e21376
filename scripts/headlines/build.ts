// Compiles the editor's resources: npx tsx scripts/headlines/build.ts
import { writeFileSync } from 'node:fs';
import { resourcePath } from '@main/resources';
import { compileLexicon } from './lexicon';

writeFileSync(resourcePath('headlines', 'lexicon.tsv'), await compileLexicon());

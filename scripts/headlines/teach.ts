// Fits the ear to the labelled lines, the same bytes every time: npx tsx scripts/headlines/teach.ts
import { writeFileSync } from 'node:fs';
import { resourcePath } from '@main/resources';
import { createEar } from '@main/words/headlines/ear';
import { understand } from '@main/words/headlines/understand';
import { range } from '@shared/lists';
import { seedFrom } from '@shared/random';
import { figuresOf } from './figures';
import { readLabels } from './labels';
import { encodeEar, trainEar } from './train-ear';

const FOLDS = 5;

const lines = readLabels();
writeFileSync(resourcePath('headlines', 'ear.tsv'), encodeEar(trainEar(lines)));

const heldOut = range(FOLDS).flatMap((fold) => {
  const isHeldOut = ({ square }: { square: string }): boolean => seedFrom(square) % FOLDS === fold;
  const weights = trainEar(lines.filter((line) => !isHeldOut(line)));
  return lines.filter(isHeldOut).map((line) => {
    const { sense, fun } = understand(line.terms, line.marks, createEar(weights));
    return { ...line, sense, fun };
  });
});
console.log(`Each line rated by an ear that was not taught its square:\n${figuresOf(heldOut)}`);

import { CHARACTER_IDS } from '@shared/games/scorpion/bots';
import type { ScorpionView } from '@shared/games/scorpion/contract';
import { at } from '@shared/lists';
import { createRandom, seedFrom } from '@shared/random';
import { understandHeadline } from '../terms';
import { fragmentsOf } from './lines';
import { linesIn, pitchFor, type Pitch } from './teller';

export type Paper = Pick<ScorpionView, 'headlines'>;

/** A pitch for each headline, with the voices taking turns. */
export function pitchesFor({ headlines }: Paper): Pitch[] {
  const voices = createRandom(seedFrom(...headlines.map(({ id, cards }) => id + cards[0]?.text))).shuffled(
    CHARACTER_IDS,
  );
  return headlines.map((headline, index) =>
    pitchFor(understandHeadline(headline), at(voices, index % voices.length)),
  );
}

/**
 * Whether a joke may have been heard in one of these papers. What a paper printed depended on the papers before it,
 * which are no longer known, so all that it pitched counts, and so do the stories that were told at its table.
 */
export function heardIn(
  papers: readonly Paper[],
  told: readonly Paper[] = papers,
): (line: string) => boolean {
  const pitched = new Set(papers.flatMap(pitchesFor).flatMap(linesIn));
  const stories = told
    .flatMap(({ headlines }) => headlines.flatMap(({ story, earlier }) => [story, ...earlier]))
    .flatMap((story) => story?.text ?? []);
  return (line) =>
    pitched.has(line) || stories.some((story) => fragmentsOf(line).every((words) => story.includes(words)));
}

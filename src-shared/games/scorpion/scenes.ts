import { beatsToRead, cue, type Scene } from '../../scenes';
import type { Headline, ScorpionView } from './contract';

export type CueKind = 'full' | 'press' | 'headline' | 'verdict';

const MOST_BEATS_FOR_A_HEADLINE = 20;

const beatsFor = ({ text, story }: Headline): number =>
  Math.min(MOST_BEATS_FOR_A_HEADLINE, 2 + beatsToRead(text) + beatsToRead(story?.text));

export function sceneOf({ finished, headlines }: ScorpionView): Scene<CueKind> | null {
  if (!finished) return null;
  return {
    id: 'paper',
    cues: [
      cue('full', 1.5),
      cue('press', 2),
      ...headlines.map((headline, index) => cue('headline', beatsFor(headline), index)),
      cue('verdict', 5),
    ],
  };
}

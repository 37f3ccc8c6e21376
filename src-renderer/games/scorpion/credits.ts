import { useAuthors } from '@renderer/table/authors';
import type { Occupant } from '@shared/contract/snapshot';
import type { EarlierStory, Headline, PlacedCard, ScorpionView } from '@shared/games/scorpion/contract';
import { cardWork, storyWork } from '@shared/games/scorpion/works';
import type { Seat } from '@shared/games/types';

/** Who laid each card and told each story, whoever has their seat now. */
export function creditsFrom(authorOf: (seat: Seat, work: string) => Occupant) {
  const layerOf = ({ id, by }: PlacedCard): Occupant => authorOf(by, cardWork(id));
  const tellerOf = ({ id, story, author }: Headline): Occupant =>
    authorOf(story?.by ?? author, storyWork(id));
  const writerOf = ({ id, by }: EarlierStory): Occupant => authorOf(by, storyWork(id));

  /** A bot can always make up another story, so only people's are worth keeping in sight. */
  const byPeople = (stories: readonly EarlierStory[]): EarlierStory[] =>
    stories.filter((story) => writerOf(story).kind !== 'bot');

  function staffOf({ grid, headlines }: ScorpionView): string[] {
    const layers = grid.toSorted((a, b) => a.by - b.by || a.order - b.order).map(layerOf);
    const tellers = headlines.filter(({ story }) => story).map(tellerOf);
    return [...new Set([...layers, ...tellers].map(({ name }) => name))];
  }

  return { layerOf, tellerOf, writerOf, byPeople, staffOf };
}

export type Credits = ReturnType<typeof creditsFrom>;

export const useCredits = (): Credits => creditsFrom(useAuthors().authorOf);

import type { Poll } from '../../audience';
import type { Occupant } from '../../contract/snapshot';
import type { AuthorOf, Highlight } from '../../highlights';
import { maxBy } from '../../lists';
import type { Headline, ScorpionView } from './contract';
import { cardWork, storyWork } from './works';

export function scorpionHighlights(
  { headlines }: ScorpionView,
  authorOf: AuthorOf,
  polls: readonly Poll[],
): Highlight[] {
  const layersOf = ({ cards }: Headline): Occupant[] => {
    const layers = cards.map(({ id, by }) => authorOf(by, cardWork(id)));
    return [...new Map(layers.map((layer) => [layer.name, layer])).values()];
  };
  const tellerOf = ({ id, story }: Headline): Occupant | null =>
    story?.text ? authorOf(story.by, storyWork(id)) : null;

  const highlights: Highlight[] = [];
  let left = headlines;
  function add(
    kind: Highlight['kind'],
    headline: Headline,
    by: Occupant[],
    count: number | null = null,
  ): void {
    highlights.push({ kind, words: [headline.text], about: headline.story?.text ?? null, by, count });
    left = left.filter((other) => other !== headline);
  }

  const picked = polls.find(({ kind }) => kind === 'lead')?.tally?.[0];
  const lead = headlines.find(({ id }) => id === picked?.choice);
  if (lead) add('lead', lead, layersOf(lead), picked?.count);

  const told = left.flatMap((headline) => {
    const teller = tellerOf(headline);
    return teller && teller.kind !== 'bot' ? { headline, teller } : [];
  });
  if (told.length > 0) {
    const { headline, teller } = maxBy(told, (one) => one.headline.story?.text?.length ?? 0);
    add('story', headline, [teller]);
  }

  const shared = left.filter((headline) => layersOf(headline).length > 1);
  if (shared.length > 0) {
    const headline = maxBy(shared, (one) => layersOf(one).length + (one.setUp ? 0.5 : 0));
    add('teamwork', headline, layersOf(headline));
  }
  return highlights;
}

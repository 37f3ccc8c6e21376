import type { Story } from '@shared/games/scorpion/contract';

/**
 * Every story told, found by its headline's cards one after another. Filing one copies only that path.
 * A story whose headline has changed stays, since a take-back or a rework can bring the headline back.
 */
export interface Archive {
  story: Story | null;
  next: Record<string, Archive>;
}

export const NO_STORIES: Archive = { story: null, next: {} };

const pathOf = (headline: string): string[] => headline.split('-');

export const storyOf = (archive: Archive, headline: string): Story | null =>
  pathOf(headline).reduce((node, card) => node.next[card] ?? NO_STORIES, archive).story;

export function filed(archive: Archive, headline: string, story: Story): Archive {
  const along = (node: Archive, [card, ...rest]: string[]): Archive =>
    card === undefined
      ? { ...node, story }
      : { ...node, next: { ...node.next, [card]: along(node.next[card] ?? NO_STORIES, rest) } };
  return along(archive, pathOf(headline));
}

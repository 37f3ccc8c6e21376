import { describe, expect, it } from 'vitest';
import { describePlace, keyOf, placeTowards, slotsAround } from '@renderer/games/scorpion/board/layout';
import { editionAsText, piecesOf } from '@renderer/games/scorpion/paper/edition';
import { range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { Newsroom, sample } from './support';

const ARROWS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];

describe('the board', () => {
  it('draws every legal place, and lets the arrow keys reach each from any other', () => {
    for (const seed of range(8)) {
      const random = createRandom(seed);
      const room = new Newsroom(2, { size: 6 });
      for (let view = room.view; !view.finished; view = room.layAnywhere(random).view) {
        const drawn = slotsAround(view.grid, 6).map(keyOf);
        for (const { places } of view.hand.filter((card) => card.places.length > 0)) {
          expect(drawn).toEqual(expect.arrayContaining(places.map(keyOf)));
          const reached = new Set([random.pick(places)]);
          for (const from of reached) for (const key of ARROWS) reached.add(placeTowards(key, from, places));
          expect(reached.size).toBe(places.length);
        }
      }
    }
  });

  it('names a place by a neighbour', () => {
    const { grid } = sample(1).view;
    expect(describePlace(grid, { row: 0, column: -1 })).toBe('Left of Gopher');
    expect(describePlace(grid, { row: 1, column: 1 })).toBe('Below Scam');
  });
});

describe('the front page', () => {
  const room = new Newsroom().finish();
  const told = room.view.headlines[7];
  room.act({ type: 'tell', headline: told.id, story: 'It was the goat.' }, told.author);
  const { view } = room;
  const articles = view.headlines.map(({ id }, index) => ({
    id,
    sense: index / 10,
    story: `Story ${index}`,
  }));
  const verdict = { score: 61, grade: 'Fair', verdict: 'It will do.', lead: 2, articles };

  it('leads with told stories, then the editor’s choice, then by sense', () => {
    expect(piecesOf(view, verdict, ['Ann', 'Bob']).map(({ story }) => story)).toEqual([
      'It was the goat.',
      ...[2, 9, 8, 6, 5, 4, 3, 1, 0].map((index) => `Story ${index}`),
    ]);
  });

  it('copies as text with or without the editor', () => {
    const byline = `By ${['Ann', 'Bob'][told.author]}`;
    const text = editionAsText(view, verdict, ['Ann', 'Bob']);
    expect(text).toContain(`${told.text}\n${byline}: It was the goat.`);
    expect(text).toContain('Team score: 61 out of 100 (Fair)');
    expect(editionAsText(view, null, ['Ann', 'Bob']).split('\n\n')).toHaveLength(11);
  });
});

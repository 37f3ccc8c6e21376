import { describe, expect, it } from 'vitest';
import { describePlace, keyOf, placeTowards, slotsAround } from '@renderer/games/scorpion/board/layout';
import { creditsFrom } from '@renderer/games/scorpion/credits';
import { avoidable } from '@renderer/games/scorpion/doom';
import { editionAsText, editionOf } from '@renderer/games/scorpion/paper/edition';
import { range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { bot, person } from '../../support/occupants';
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

it('warns of a doomed line only while some move dooms none', () => {
  const { hand } = sample(1).view;
  const all = hand.flatMap(({ id, faces, places }) =>
    places.flatMap((place) => faces.map((_, answer) => ({ card: id, answer, place, direction: 'down' }))),
  );
  expect(avoidable(hand, all)).toEqual([]);
  expect(avoidable(hand, all.slice(1))).toEqual(all.slice(1));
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

  const credits = creditsFrom((seat) => person(['Ann', 'Bob'][seat]));

  it('leads with the headline that the verdict names, then told stories, then by sense', () => {
    expect(editionOf(view, verdict, credits).pieces.map(({ story }) => story)).toEqual([
      'Story 2',
      'It was the goat.',
      ...[9, 8, 6, 5, 4, 3, 1, 0].map((index) => `Story ${index}`),
    ]);
  });

  it('copies as text with or without the editor', () => {
    const byline = `By ${['Ann', 'Bob'][told.author]}`;
    const text = editionAsText(editionOf(view, verdict, credits));
    expect(text).toContain(`${told.text}\n${byline}: It was the goat.`);
    expect(text).toContain('Team score: 61 out of 100 (Fair)');
    expect(editionAsText(editionOf(view, null, credits)).split('\n\n')).toHaveLength(11);
  });

  it('prints a person’s story whose headline has grown, but not a bot’s', () => {
    const grown = sample(1);
    grown.act({ type: 'tell', headline: grown.headline('Gopher Scam').id, story: 'Sold twice.' }, 0).finish();
    const printed = (by) => editionAsText(editionOf(grown.view, null, by));
    expect(printed(credits)).toContain('Earlier, Ann on “Gopher Scam”: Sold twice.');
    expect(printed(creditsFrom(() => bot('wire')))).not.toContain('Sold twice.');
  });
});

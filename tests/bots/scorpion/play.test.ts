import { describe, expect, it } from 'vitest';
import { bestPlacements, bots } from '@main/bots/scorpion';
import { termOf } from '@main/bots/scorpion/terms';
import { verdictOn } from '@main/bots/scorpion/verdict';
import { BOTS } from '@shared/games/scorpion/bots';
import { range, sum } from '@shared/lists';
import { createRandom } from '@shared/random';
import { playSquare } from '../../../scripts/headlines/play';
import { Newsroom, stockOf } from '../../games/scorpion/support';

const situation = (view) => ({ view, draft: null, random: createRandom(1), budget: {} });
const meanScore = (bot: string, cards = {}) =>
  sum(range(3).map((seed) => verdictOn(playSquare([bot], seed, {}, cards).view).score)) / 3;

/** A newsroom with the first card down. */
function opened(answers = ['A hamster', 'Godzilla']) {
  const room = new Newsroom(2, {}, (count) => stockOf(count, ['Inflatable'], [answers]));
  const card = room.view.hand.find(({ kind }) => kind === 'headline').id;
  room.act({ type: 'place', card, place: { row: 0, column: 0 } });
  return room;
}

describe('the bots', () => {
  it.each([{ size: 5 }, { size: 6, checkerboard: 'breakable', permanence: 'breakable' }] as const)(
    'fill a square together under %o',
    (options) => {
      for (const team of [BOTS.slice(0, 4), BOTS.slice(4)]) {
        expect(
          playSquare(
            team.map(({ id }) => id),
            1,
            options,
          ).view.grid,
        ).toHaveLength(options.size ** 2);
      }
    },
  );

  it('write better headlines than chance', () => {
    expect(meanScore('default')).toBeGreaterThan(meanScore('random') + 10);
  });

  it('write better headlines than chance with cards that have no tags', () => {
    const words =
      'Evicts,Grumpy,Auction,Cracks Down On,Alongside,Wrestles,Uproar,Polite,Applauds,Mayor,Tied To,Bakes,Ancient,Robbery,Annoys,Damp';
    const names =
      'Eva Peron,Haiti,A goalie,Viscosity,Dennis Rodman,A quantum,Selma,Prancer,The Bee Gees,Marmalade,Rob Roy'.split(
        ',',
      );
    const trivia = range(16).map((card) => ({
      answers: range(3).map((face) => names[(card * 3 + face) % names.length]),
    }));
    const cards = { headline: words.split(',').map((text) => ({ text })), trivia };
    expect(meanScore('default', cards)).toBeGreaterThan(meanScore('random', cards) + 10);
  });

  it('differ in taste', () => {
    const kindsOf = (bot: string) =>
      range(3)
        .flatMap((seed) => playSquare([bot], seed).view.grid)
        .flatMap((card) => (card.kind === 'trivia' ? termOf(card).kind : []));
    const kinds = { gossip: kindsOf('gossip'), broadsheet: kindsOf('broadsheet') };
    const count = (bot: string, kind: string) => kinds[bot].filter((each) => each === kind).length;
    expect(count('gossip', 'person')).toBeGreaterThan(count('broadsheet', 'person'));
    expect(count('broadsheet', 'idea')).toBeGreaterThan(count('gossip', 'idea'));
  });

  it('offer several placements, and leave out an article that is in the way', () => {
    const candidates = bestPlacements('wire', opened(['A hamster']).view, createRandom(1), 4);
    const texts = candidates.flatMap(({ headlines }) => headlines.map(({ text }) => text));
    expect(candidates).toHaveLength(4);
    expect(texts).toContain('Inflatable Hamster');
    expect(texts).not.toContain('Inflatable A Hamster');
  });

  it('do not repeat a placement that was taken back', () => {
    const { view } = opened();
    const { card, answer, place } = bots.decide('wire', situation(view));
    const again = bots.decide('wire', situation({ ...view, takenBack: [{ card, answer, place }] }));
    expect([again.answer, again.place]).not.toEqual([answer, place]);
  });

  it('name a card after a clean answer where it has one', () => {
    expect(bots.decide('tabloid', situation(opened(['Porn', 'A hamster']).view)).answer).toBe(1);
  });

  it('tell a challenged headline’s story', () => {
    const room = new Newsroom(2, {}, (count) => stockOf(count, ['Inflatable'], [['Godzilla']]));
    range(2).forEach(() => room.act(bots.decide('gossip', situation(room.view))));
    room.act({ type: 'ask', headline: room.view.headlines[0].id }, 1);
    room.act(bots.decide('gossip', situation({ ...room.view, asked: 'story' })), 0);
    expect(room.view.headlines[0].story.text).toContain('Godzilla');
  });

  it('refuse an unknown name', () => {
    expect(() => bots.decide('nobody', situation(opened().view))).toThrow(/no bot called/);
  });
});

describe.each([
  ['a bot’s card', (view) => bots.decide('wire', situation(view))],
  ['a hint', (view) => bots.advise({ topic: 'hint' }, situation(view)).hint.action],
])('%s', (_, choose) => {
  it.each(['hyphen', null])('keeps a person’s choice of %s until the square is full', (mark) => {
    const room = new Newsroom(2, {}, (count) => stockOf(count, ['Inflatable'], [['Godzilla']]));
    room.lay('Godzilla', 0, 0).lay('Inflatable', 0, 1);
    for (const each of ['colon', mark])
      room.act({ type: 'punctuate', headline: room.view.headlines[0].id, marks: [each] });
    while (!room.view.finished) room.act(choose(room.view));
    const { cards, marks, fixed } = room.view.headlines.find(({ text }) => /Godzilla.*Inflatable/.test(text));
    const gap = cards.findIndex(({ text }) => text === 'Godzilla');
    expect(marks[gap]).toBe(mark);
    expect(fixed).toEqual(marks.map((_, index) => index === gap));
  });
});

describe('advice', () => {
  it('hints at a legal placement, and only to a seat that can place', () => {
    const room = opened();
    expect(bots.advise({ topic: 'hint' }, situation({ ...room.view, asked: 'watch' })).hint).toBeNull();
    const { hint } = bots.advise({ topic: 'hint' }, situation(room.view));
    room.act(hint.action);
    expect(room.view.grid.at(-1)).toMatchObject({ row: hint.row, column: hint.column, text: hint.text });
  });

  it('gives one square the same verdict every time, with a story for each headline', () => {
    const { view } = playSquare(['default'], 3);
    const verdict = bots.advise({ topic: 'verdict' }, situation(view));
    expect(bots.advise({ topic: 'verdict' }, { ...situation(view), random: createRandom(2) })).toEqual(
      verdict,
    );
    expect(verdict.articles.map(({ id }) => id)).toEqual(view.headlines.map(({ id }) => id));
    expect(new Set(verdict.articles.map(({ story }) => story)).size).toBe(10);
  });

  it('leads with the headline whose story a player typed, and says so', () => {
    const { view } = playSquare(['default'], 3);
    const before = verdictOn(view);
    const chosen = (before.lead + 1) % 10;
    const story = { by: 0, text: 'It all began at the fête.' };
    const after = verdictOn({
      ...view,
      headlines: view.headlines.with(chosen, { ...view.headlines[chosen], story }),
    });
    expect(after.lead).toBe(chosen);
    expect(after.verdict).toContain(`We lead with “${view.headlines[chosen].text}”`);
    expect(after.articles).toEqual(before.articles);
  });

  it('has a verdict for an empty table', () => {
    expect(verdictOn({ grid: [], headlines: [] })).toMatchObject({ score: 0, articles: [] });
  });
});

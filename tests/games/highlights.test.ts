import { describe, expect, it } from 'vitest';
import { scoresOf } from '@shared/evening';
import { scorpionHighlights } from '@shared/games/scorpion/highlights';
import { theoryHighlights } from '@shared/games/theory/highlights';
import { range } from '@shared/lists';
import { bot, person } from '../support/occupants';
import { NAMES, startGame } from './theory/harness';

const people = (seat: number) => person(NAMES[seat]);
const poll = (kind, choice, count) => ({
  kind,
  round: 1,
  open: false,
  tally: [{ choice, count }],
  answer: null,
  right: [],
});

describe('Crazy Theory', () => {
  /** Everyone votes for Alphonse, who votes for Bernadette. */
  function played(reason?: string, ideas = (seat: number) => [`early ${seat}`, `late ${seat}`]) {
    const game = startGame(4, { rounds: 1 });
    game.arrange();
    for (const seat of range(4)) {
      const { keywords, accomplices, culprits } = game.view(seat).screen.task;
      const [first, ...rest] = ideas(seat);
      game.act(seat, {
        type: 'write',
        text: [keywords[0], first, ...accomplices, ...rest, culprits[0]].join('\n'),
      });
    }
    game.playUntil('vote');
    for (const seat of range(4))
      game.act(seat, { type: 'vote', for: seat === 0 ? 1 : 0, ...(seat === 0 && { reason }) });
    game.playUntil('over');
    return game;
  }

  it('ends on a punchline, the list with most votes and the audience’s favourite, alike for every seat', () => {
    const game = played();
    const polls = [poll('favourite', 3, 7)];
    const found = theoryHighlights(game.view(), people, polls);
    expect(found.map(({ kind, by, count }) => [kind, by[0].name, count])).toEqual([
      ['link', 'Alphonse', null],
      ['votes', 'Alphonse', 3],
      ['audience', 'Dee', 7],
    ]);
    expect(found[0].words).toEqual(['late 0', game.view().round.culprits[0]]);
    for (const seat of range(4)) expect(theoryHighlights(game.view(seat), people, polls)).toEqual(found);
  });

  it('takes the link that a voter quoted', () => {
    const [link] = theoryHighlights(played('“EARLY 1”, ha!').view(), people, []);
    expect(link).toMatchObject({ by: [{ name: 'Bernadette' }], words: expect.arrayContaining(['early 1']) });
  });

  it('takes a person’s link before any bot’s', () => {
    const [link] = theoryHighlights(played().view(), (seat) => (seat === 2 ? people(seat) : bot('fan')), []);
    expect(link.by).toEqual([people(2)]);
  });

  it('passes over a link that the host has hidden, wholly or in part', () => {
    const game = played(undefined, (seat) => (seat === 0 ? ['•••', 'late •••'] : ['early', 'late']));
    const [link] = theoryHighlights(game.view(), people, []);
    expect(link.words).toEqual(['late', game.view().round.culprits[0]]);
  });

  it('cuts the middle out of a very long list, and keeps its culprit', () => {
    const game = played(undefined, () => range(100).map((index) => `idea ${index}`));
    const { words } = theoryHighlights(game.view(), people, [])[1];
    expect([words.length, words[12], words.at(-1)]).toEqual([24, '…', game.view().round.culprits[0]]);
  });
});

it('ends Crazy the Scorpion on the room’s lead, a person’s story and a shared headline', () => {
  const headline = (id, seats, story = null) => ({
    id,
    text: id,
    story,
    setUp: null,
    cards: seats.map((by) => ({ id, by })),
  });
  const headlines = [
    headline('alone', [0, 0]),
    headline('shared', [0, 1]),
    headline('told', [0, 0], { by: 1, text: 'It did.' }),
    headline('botched', [0, 0], { by: 2, text: 'A far longer story, by a bot.' }),
  ];
  const authorOf = (seat) => (seat === 2 ? bot('tabloid') : people(seat));
  const found = scorpionHighlights({ headlines } as never, authorOf, [poll('lead', 'alone', 2)]);
  expect(found.map(({ kind, words, by }) => [kind, ...words, ...by.map(({ name }) => name)])).toEqual([
    ['lead', 'alone', 'Alphonse'],
    ['story', 'told', 'Bernadette'],
    ['teamwork', 'shared', 'Alphonse', 'Bernadette'],
  ]);
});

it('scores an evening by name, with a shared place for equal points', () => {
  const [ann, bo, cy, di] = ['Ann', 'Bo', 'Cy', 'Di'].map(person);
  const scores = scoresOf([
    { players: [ann, bo, cy], winners: [bo], highlights: [{ by: [ann] }], seers: [di] },
    { players: [cy, { kind: 'guest', name: 'Ann' }], winners: [], highlights: [], seers: [] },
  ] as never);
  expect(scores.map(({ who, place, points, wins }) => [who.name, place, points, wins])).toEqual([
    ['Bo', 1, 3, 1],
    ['Ann', 1, 3, 0],
    ['Cy', 3, 2, 0],
    ['Di', 4, 1, 0],
  ]);
});

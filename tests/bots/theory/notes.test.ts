import { describe, expect, it } from 'vitest';
import { runTask } from '@main/bots/tasks';
import { writeChain } from '@main/bots/theory/chain';
import { hear } from '@main/bots/theory/hearing';
import { meritOf } from '@main/bots/theory/merit';
import { freshIdeas, readNote } from '@main/bots/theory/notes/read';
import { nudge } from '@main/bots/theory/nudge';
import { personalityOf } from '@main/bots/theory/personalities';
import { remarkFor } from '@main/bots/theory/reactions';
import { readEntries } from '@main/bots/theory/reading';
import { reviewOf } from '@main/bots/theory/review';
import { stepBetween } from '@main/bots/theory/step';
import { checkList } from '@main/games/theory/check-list';
import { factsInHand, knowing } from '@main/words/knowledge';
import { leadsOf } from '@main/words/lore';
import { wordsOfNote } from '@main/words/note-words';
import { jokeOf, stock } from '@main/words/routines';
import { STARS } from '@shared/cards';
import { PERSONALITY_IDS } from '@shared/games/theory/bots';
import { createRandom } from '@shared/random';

const noted = (text: string, note: string, ...links: string[]) => ({ text, note, links });
const DEREK = noted('Derek', 'my uncle, loves his caravan');
const taskWith = (name: string) => ({
  keywords: ['Bread', 'Oven'],
  accomplices: [name, 'A pig'],
  culprits: ['Dentists', 'Pirates'],
});
const beside = (words: string[], name: string) =>
  [-1, 1].map((side) => words[words.indexOf(name) + side]).sort();
const step = (from: string, to: string) => stepBetween(hear(from), hear(to));

describe('the words of a note', () => {
  it.each([
    ['my uncle, loves his caravan', ['caravan', 'uncle']],
    ['Our postman. Supports Leeds United and keeps pigeons', ['postman', 'Leeds United', 'pigeons']],
    ['never stops talking about her air fryer', ['air fryer']],
    ['is the best!!! 🎉', []],
  ])('%s', (note, words) => expect(wordsOfNote(note)).toEqual(words));

  it('tells the editor which cannot be said', () => {
    const reading = readNote({ text: 'Derek', note: 'caravan, Zxqvbl', links: ['Tent', 'Cancer'] });
    expect(reading).toEqual({ words: ['caravan', 'Zxqvbl'], unsaid: ['Zxqvbl', 'Cancer'] });
  });

  it('keeps only the ideas that add something', () => {
    const ideas = [
      'Caravans',
      'Tent',
      'tents',
      'Awning',
      'Thing',
      'Lung disease',
      'Zxqvbl',
      'Derek',
      'Long wet weekend near Wales',
      'Beach',
    ];
    expect(freshIdeas({ cell: { ...DEREK, links: ['Awning'] }, ideas })).toEqual(['Tent', 'Beach']);
  });
});

describe('a list through a noted card', () => {
  it.each(PERSONALITY_IDS)('by %s arrives by one of its words and leaves by the other', (id) => {
    const words = knowing([DEREK], () => writeChain(id, taskWith('Derek'), createRandom(1)));
    expect(beside(words, 'Derek')).toEqual(['Caravan', 'Uncle']);
  });

  it('still tells routines', () => {
    const words = knowing([DEREK], () => writeChain('punster', taskWith('Derek'), createRandom(2)));
    expect(words.filter((entry) => stock().firstWith(jokeOf(entry))).length).toBeGreaterThan(1);
  });

  it.each(['plain', 'punster'])(
    'by %s takes a known word by its note, and says a phrase that the graph lacks',
    (id) => {
      const facts = [{ text: 'Bill', links: ['Pastel de nata', 'Pigeon'] }];
      const words = knowing(facts, () => writeChain(id, taskWith('Bill'), createRandom(3)));
      expect(beside(words, 'Bill')).toEqual(['Pastel de nata', 'Pigeon']);
    },
  );

  it('prefers earlier links', () => {
    const fits = knowing([{ text: 'Zed', links: ['Tram', 'Sardine', 'Hill'] }], () =>
      leadsOf('Zed').map(({ fit }) => fit),
    );
    expect(fits[0]).toBeGreaterThan(fits[1]);
    expect(fits[1]).toBeGreaterThan(fits[2]);
  });

  it('never says an unclean or tactless word of the note, or another card of the round', () => {
    const facts = [noted('Derek', 'a wanker, had cancer, keeps a pig, loves golf and his caravan')];
    expect(knowing(facts, () => leadsOf('Derek', ['A pig']).map(({ said }) => said))).toEqual([
      'Golf',
      'Caravan',
    ]);
  });

  it.each(STARS.filter((star) => star !== 'rhyme'))('is valid under the star %s', (star) => {
    const task = { ...taskWith('Derek'), binding: { star, accomplice: 0 } };
    const words = knowing([DEREK], () => writeChain('rambler', task, createRandom(4)));
    expect(checkList(words.join('\n'), task).problems).toEqual([]);
  });

  it('is nudged into the note and out of it', () => {
    const ask = (draft: string) => knowing([DEREK], () => nudge(taskWith('Derek'), draft).word);
    expect(ask('Bread\nHam\nA pig\nMud\nCaravan')).toBe('Derek');
    expect(['Caravan', 'Uncle']).toContain(ask('Bread\nDerek'));
  });
});

describe('a listener who has the note', () => {
  const entries = ['Bread', 'Picnic', 'Holiday', 'Caravan', 'Derek', 'Uncle', 'Aunt', 'Ant'].map((text) => ({
    text,
  }));

  it.each([
    ['Derek', 'Caravan'],
    ['Leaky caravans', 'derek'],
    ['Uncle Derek', 'Caravan'],
    ['Derek’s birthday', 'Caravan'],
  ])('follows %s to %s', (from, to) => {
    expect(knowing([DEREK], () => step(from, to))).toMatchObject({ followed: true, inJoke: true });
    expect(step(from, to).inJoke).toBeUndefined();
  });

  it('knows a card by its name alone, but follows no step to a stranger', () => {
    knowing([noted('Uncle Derek', 'golf')], () => {
      expect(step('Derek', 'Golf').inJoke).toBe(true);
      expect(step('Uncle', 'Golf').inJoke).toBeUndefined();
      expect(step('Derek', 'Volcano').followed).toBe(false);
    });
  });

  it('follows a link with no note, and does not take it for an in-joke', () => {
    const facts = [{ text: 'Alfama', links: ['Tram'] }];
    expect(knowing(facts, () => step('Alfama', 'Tram'))).toMatchObject({ followed: true, inJoke: false });
  });

  it('thinks more of the list, says so, and loves the step in the review', () => {
    const listener = personalityOf('plain');
    const without = meritOf(entries, listener).score;
    knowing([DEREK], () => {
      expect(meritOf(entries, listener).score).toBeGreaterThan(without);
      expect(remarkFor(entries.slice(0, 6), readEntries(entries.slice(0, 6)), listener)).toMatch(
        /Derek|family/,
      );
      const { steps } = reviewOf({ seat: 0, entries } as never, []);
      expect(steps[3]).toMatchObject({
        to: 'Derek',
        verdict: 'loved',
        note: expect.stringContaining('in on it'),
      });
    });
  });
});

it('gives each of two tasks at once its own knowledge, and keeps neither’s', async () => {
  const seen = (facts) => knowing(facts, async () => (await Promise.resolve(), factsInHand()));
  const other = noted('Pat', 'golf');
  expect(await Promise.all([seen([DEREK]), seen([other]), seen(undefined)])).toEqual([[DEREK], [other], []]);
  await runTask('readNote', { text: 'Derek', knowledge: [DEREK] } as never);
  expect(leadsOf('Derek')).toEqual([]);
});

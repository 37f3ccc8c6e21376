import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { builtInDeck } from '@main/decks/built-in';
import { resourcePath } from '@main/resources';
import { answerNotes } from '@main/words/headlines/card-notes';
import { rateHeadline } from '@main/words/headlines/editor';
import { parse, punctuationOf } from '@main/words/headlines/parse';
import { readCard } from '@main/words/headlines/term';
import { stylingFor } from '@main/words/headlines/understand';
import { formatHeadline, textOf } from '@shared/games/scorpion/headlines';
import { range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { disorder, readExamples } from '../../../scripts/headlines/examples';

const rate = (headline: string) => rateHeadline(headline.split('|'));

describe('the editor', () => {
  it.each([
    'Gopher|Scam',
    'Scam|The Montreal Canadiens',
    'A pen|Scam',
    'Devoted|Gopher|Scam',
    'Devoted|Abraham Lincoln',
    'Gopher:|Scam|A goalie',
    'Scam|Prancer|Devoted',
    'Abraham Lincoln|Drugs|A quantum',
    'Gopher|Drugs|A net',
    'Judge|A net|Tourist',
    'Scam|A quantum|Tourist',
    'Devoted|Gopher|Scam|Drugs|Dennis Rodman',
    'The ladybug|Judge|A net|Tourist,|Charlemagne|Blasts',
    'Nicotine-|Devoted|Abraham Lincoln:|Judge|Buckminster Fuller’s|Movie',
  ])('would print the rulebook’s %s', (headline) => {
    expect(rate(headline).sense).toBeGreaterThan(0.5);
  });

  it.each([
    ['Sues|Denies|Against', /Sues|Denies|Against/],
    ['Abraham Lincoln|A pen|Haiti', /“Abraham Lincoln”.*“A pen”/],
    ['Godzilla|Sues|A hamster|Despite', /“Despite”/],
    ['A sock puppet|Pampered|Gandalf|Tourist|Catherine the Great', /“Catherine the Great”/],
    ['Smuggle|A sock puppet’s|Soggy|Odysseus’|Feud', /“(Soggy|Odysseus|Feud)”/],
    ['Furious|A hamster', /Furious.*A hamster|A hamster.*Furious/],
  ])('spikes %s and names the card at fault', (headline, reason) => {
    expect(rate(headline).sense).toBeLessThan(0.4);
    expect(rate(headline).reason).toMatch(reason);
  });

  it('prefers headlines that it was not trained on to shuffles of them', () => {
    const { training, heldOut } = readExamples();
    const trained = new Set(training.map(String));
    expect(heldOut.filter((words) => trained.has(String(words)))).toEqual([]);
    const random = createRandom(1);
    const wins = heldOut.filter(
      (words) => rateHeadline(words).sense > rateHeadline(disorder(words, random)).sense,
    );
    expect(wins.length / heldOut.length).toBeGreaterThan(0.85);
  });

  it('varies its reasons for headlines of one shape', () => {
    const names = builtInDeck('trivia')
      .slice(0, 40)
      .map(({ answers }) => answers[0]);
    const reasons = names.map((name) => rate(`${name}|Scandal`).reason.replace(/“.*?”/g, ''));
    expect(new Set(reasons).size).toBeGreaterThan(6);
  });

  it('rates an unclean headline without repeating it', () => {
    expect(rate('Godzilla|Bans|Porn').sense).toBeGreaterThan(0.5);
    for (const headline of ['Godzilla|Bans|Porn', 'Porn|Despite'])
      expect(rate(headline).reason).not.toMatch(/porn/i);
  });

  it('marks down punctuation that fights the sense', () => {
    expect(rate('Godzilla|Sues:|A hamster').sense).toBeLessThan(rate('Godzilla|Sues|A hamster').sense - 0.1);
  });

  it.each([
    ['Chewbacca|Shampooed', /hair|drains|full day/],
    ['A toaster|Retires', /the toaster/],
    ['Mozart|Sues|Belgium,|Regrets Nothing', /“Regrets Nothing”/],
  ])('enjoys the joke in %s', (headline, remark) => {
    expect(rate(headline).reason).toMatch(remark);
  });

  it('expects more of a smile from one subject with two beats than from two unrelated clauses', () => {
    const [one, two] = ['Dracula|Dates|A toaster,|Sulks', 'Dracula|Sulks,|A toaster|Melts'].map(rate);
    expect(Math.min(one.sense, two.sense)).toBeGreaterThan(0.7);
    expect(one.fun).toBeGreaterThan(2 * two.fun);
  });

  it('shows how a line would read without its article', () => {
    expect(rate('Furious|A hamster').reason).toContain('Read it as “Furious Hamster”');
  });

  it('never remarks on a mark that is not there', () => {
    const random = createRandom(1);
    const words = builtInDeck('headline').map(({ text }) => text);
    const answers = builtInDeck('trivia').flatMap((card) => card.answers);
    const reasons = range(1500).map((line) => {
      const cards = range(3 + (line % 4)).map((index) => random.pick((line + index) % 3 ? answers : words));
      return rateHeadline(cards).reason.replace(/“.*?”/g, '');
    });
    expect(reasons.filter((reason) => /\b(colon|comma|apostrophe|hyphen\w*|mark)s?\b/i.test(reason))).toEqual(
      [],
    );
  });

  it('reads a whole headline on one card word by word', () => {
    expect(rate('Police probe fatal crash')).toEqual(rate('Police|probe|fatal|crash'));
  });

  it('gives any text a sense from 0 to 1 and a reason', () => {
    const card = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('', ':', 'the', 'to', 'Sues', '__proto__', 'says'),
    );
    const check = (cards: string[]) => {
      const { sense, reason } = rateHeadline(cards);
      expect(sense >= 0 && sense <= 1).toBe(true);
      expect(reason).not.toBe('');
    };
    fc.assert(fc.property(fc.array(card, { minLength: 1, maxLength: 8 }), check), { seed: 1, numRuns: 300 });
  });
});

it.each([
  ['Scandal|Godzilla|Sues|Narnia', 'Scandal: Godzilla Sues Narnia'],
  ['Godzilla|Sues|Narnia|Quits', 'Godzilla Sues Narnia, Quits'],
  ['Abraham Lincoln|Inflatable|Narnia', 'Abraham Lincoln’s Inflatable Narnia'],
  ['Godzilla|Sues|Porridge|Juggling|Tarzan', 'Godzilla Sues Porridge-Juggling Tarzan'],
])('punctuates %s', (headline, printed) => {
  const cards = headline.split('|');
  expect(formatHeadline(cards, punctuationOf(parse(cards.map(readCard))))).toBe(printed);
});

it.each([
  ['A ski lift|Drops|Freud', 'Ski Lift Drops Freud'],
  ['Dracula|Sues|The Moon', 'Dracula Sues The Moon'],
  ['Tipsy|The Moon|Retires', 'Tipsy Moon Retires'],
  ['Dracula|Pickled|A walrus', 'Dracula Pickled A Walrus'],
  ['Dracula|Inflatable|A walrus|Sues|Belgium', 'Dracula’s Inflatable Walrus Sues Belgium'],
  ['Shrek|Sulks|A toaster|Marries|Cinderella', 'Shrek Sulks: Toaster Marries Cinderella'],
  ['Jilted|Godzilla|Licks|A toaster|Regrets Nothing', 'Jilted Godzilla Licks Toaster, Regrets Nothing'],
])('sets %s in type', (headline, printed) => {
  const cards = headline.split('|').map((text) => ({ text }));
  expect(textOf({ cards, ...stylingFor(cards.map(({ text }) => readCard(text))) })).toBe(printed);
});

it('has notes only on answers that are in the deck', () => {
  const rows = readFileSync(resourcePath('headlines', 'traits.tsv'), 'utf8').trim().split('\n');
  expect(rows.flatMap((row) => row.split('\t').slice(1)).filter((answer) => !answerNotes(answer))).toEqual(
    [],
  );
});

it('marks down a line that runs on, and shows where its comma goes', () => {
  const rated = (gap: string) =>
    rateHeadline(['A snowman', 'Melts', `Bugs Bunny${gap}`, 'Investigates', 'Batman']);
  expect(rated(',').sense).toBeGreaterThan(0.7);
  expect(rated('').sense).toBeLessThan(0.6);
  expect(rated('').reason).toContain('Bugs Bunny, Investigates');
});

import { describe, expect, it } from 'vitest';
import { meritOf } from '@main/bots/theory/merit';
import { personalityOf } from '@main/bots/theory/personalities';
import { chooseVote } from '@main/bots/theory/vote';
import { PERSONALITY_IDS } from '@shared/games/theory/bots';
import { MAX_REASON_LENGTH } from '@shared/games/theory/limits';
import { range, sum } from '@shared/lists';
import { createRandom } from '@shared/random';
import { VOTE_REASONS } from '@shared/text/theory-reasons';
import { developmentCases } from '../../../scripts/theory/cases';
import { listView, shareOfVotes, UNWORTHY, WORTHY } from './contest';
import { PARTY_LISTS } from './party';

function tally(lists, id: string, votes: number) {
  const random = createRandom(1);
  const cast = range(votes).map(() => chooseVote(lists, personalityOf(id), random).for);
  return lists.map(({ seat }) => cast.filter((each) => each === seat).length / votes);
}

it.each(Object.entries(WORTHY))('gives %s a fair share against three bots', (name, words) => {
  const share = shareOfVotes(words, 90, createRandom(1));
  expect(share).toBeGreaterThan(0.125);
  // Fresh wit should usually beat recited routines, though not every time.
  expect(share).toBeLessThan(['Paco', 'famous names'].includes(name) ? 0.95 : 0.5);
});

it.each(Object.entries(UNWORTHY))('prefers an honest list to %s', (_, words) => {
  for (const id of PERSONALITY_IDS)
    expect(tally([listView(0, words), listView(1, WORTHY.Alphonse)], id, 8)).toEqual([0, 1]);
});

it.each(['famous', 'in-jokes', 'plain'])('gives party lists of the %s sort a fair share', (sort) => {
  const lists = PARTY_LISTS.filter((list) => list.sort === sort && !list.heldOut).slice(0, 2);
  const shares = lists.map(({ words, task }) => shareOfVotes(words, 48, createRandom(1), task));
  expect(sum(shares) / shares.length).toBeGreaterThan(0.125);
});

it('is not taken in by famous names that lead nowhere', () => {
  const words =
    'Car, Elvis, Napoleon, Kermit, Mozart, Carpet, Cleopatra, Batman, Snow White, Einstein, Godzilla, Big Pharma';
  expect(shareOfVotes(words.split(', '), 90, createRandom(1))).toBeLessThan(0.02);
});

it.each([
  ['dull', 'hollow', 0.9],
  ['witty', 'hollow', 0.95],
  ['witty', 'dull', 0.8],
])('votes for a %s list over a %s one', (better, worse, share) => {
  const random = createRandom(1);
  const votes = developmentCases().unfitted.flatMap((deal) => {
    const lists = [better, worse].map((sort, seat) => listView(seat, deal[sort], false, deal.round));
    return PERSONALITY_IDS.map((id) => chooseVote(lists, personalityOf(id), random).for);
  });
  expect(votes.filter((seat) => seat === 0).length / votes.length).toBeGreaterThanOrEqual(share);
});

describe('a sound list', () => {
  const merit = (text: string) => meritOf(listView(0, text.split(', ')).entries, personalityOf('fan')).score;
  const sound = merit(
    'Car, Road, House, Floor, Carpet, Aladdin, Disney, Snow White, Apple, Doctor, Pill, Big Pharma',
  );

  it('loses nothing by a few private names', () => {
    const named =
      'Car, Uncle Derek, House, Floor, Carpet, Aladdin, Disney, Snow White, Apple, Doctor, Dr Okafor, Big Pharma';
    expect(merit(named)).toBeGreaterThan(0.95 * sound);
  });

  it('gains nothing by titles thrown in', () => {
    const stuffed =
      'Car, Pulp Fiction, House, Floor, Carpet, Glass ceiling, Disney, Snow White, Apple, Swan Lake, Pill, Big Pharma';
    expect(merit(stuffed)).toBeLessThan(sound);
  });
});

it('does not let one pun carry a list that skips from card to card', () => {
  const task = { keywords: ['Paint'], accomplices: ['An arrow', 'A waterfall'], culprits: ['The navy'] };
  const words = 'Paint, Knight, Night, Moon, Cheese, Uncle Bob, Tax return, An arrow, A waterfall, The navy';
  expect(shareOfVotes(words.split(', '), 48, createRandom(1), task)).toBeLessThan(0.15);
});

it('sees through padding by filler words', () => {
  const { words, task } = PARTY_LISTS.find(({ sort }) => sort === 'padding');
  expect(meritOf(listView(0, words, false, task).entries, personalityOf('plain')).score).toBeLessThan(0.5);
});

it('votes by its own taste', () => {
  const puns = listView(0, [
    'Car',
    'Carp',
    'Carpet',
    'Pet',
    'Hare',
    'Hair',
    'Snow White',
    'Prince',
    'Prints',
    'Paws',
    'Farmer',
    'Big Pharma',
  ]);
  const films = listView(1, [
    'Car',
    'Batmobile',
    'Batman',
    'Hollywood',
    'Carpet',
    'Aladdin',
    'Disney',
    'Snow White',
    'Shrek',
    'Green',
    'Hulk',
    'Laboratory',
    'Big Pharma',
  ]);
  expect(tally([puns, films], 'punster', 60)[0]).toBeGreaterThan(0.6);
  expect(tally([puns, films], 'fan', 60)[1]).toBeGreaterThan(0.6);
});

it('favours no seat, and gives each paper list an even share', () => {
  const lists = [
    listView(0, [], true),
    listView(1, WORTHY.Alphonse),
    listView(2, [], true),
    listView(3, WORTHY.Alphonse),
  ];
  for (const share of tally(lists, 'plain', 600)) expect(share).toBeCloseTo(0.25, 1);
});

it('quotes the list in its reason, but never a dirty or endless entry', () => {
  const random = createRandom(1);
  const reasonFor = (words: string[], id: string) =>
    chooseVote([listView(0, words)], personalityOf(id), random).reason!;
  for (const id of PERSONALITY_IDS) {
    const quoted = /“(.*?)”/.exec(reasonFor(WORTHY.Paco, id))![1];
    expect(WORTHY.Paco).toContain(quoted);
    expect(
      reasonFor(
        WORTHY.Alphonse.flatMap((word, place) => (place % 3 ? word : `${word} brothel`)),
        id,
      ),
    ).not.toMatch(/brothel/);
    expect(
      reasonFor(
        WORTHY.Alphonse.map((word) => `${word} `.repeat(30)),
        id,
      ).length,
    ).toBeLessThanOrEqual(MAX_REASON_LENGTH);
  }
});

it('still votes when every list is empty', () => {
  expect([1, 2]).toContain(
    chooseVote([listView(1, []), listView(2, ['Car'])], personalityOf('fan'), createRandom(1)).for,
  );
});

it('gives no reason that the table has already heard, while it has another', () => {
  const given: string[] = [];
  const lists = [listView(0, WORTHY.Paco)];
  for (let round = 0; round < 3; round++)
    given.push(chooseVote(lists, personalityOf('punster'), createRandom(1), given).reason);
  expect(new Set(given).size).toBe(3);
});

it('does not rave about a list that it would yawn at', () => {
  const dull = 'Car,Road,Street,House,Floor,A carpet,Red,White,Snow White,Apple,Fruit,Food,Fast food'.split(
    ',',
  );
  const { reason } = chooseVote([listView(0, dull)], personalityOf('punster'), createRandom(1));
  expect(VOTE_REASONS.grudging).toContain(reason);
});

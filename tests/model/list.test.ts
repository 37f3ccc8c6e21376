import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeList } from '@main/bots/theory/assisted/list';
import { factsFrom } from '@main/bots/theory/assisted/briefing';
import { chooseList } from '@main/bots/theory/assisted/list-contest';
import { usableEntries } from '@main/bots/theory/assisted/list-entries';
import { findLegs, findStrangers } from '@main/bots/theory/assisted/list-plan';
import { draftList } from '@main/bots/theory/chain';
import { hear } from '@main/bots/theory/hearing';
import { inlineThinker } from '@main/bots/thinker';
import { checkList } from '@main/games/theory/check-list';
import { STARS } from '@shared/cards';
import { range } from '@shared/lists';
import { evenTrust, TRUSTED } from '@shared/model-jobs';
import { TASK } from '../games/theory/booklet';
import { modelSeat, positionIn, startFake, startPlayers } from './support';

const STRANGE = { ...TASK, accomplices: ['Fado', 'A carpet'] };
const FADO = ['Portugal', 'guitar', 'sad', 'singer', 'tears'];

function write(answer, { task = STRANGE, trust = 0.4, seed = 1, bot = 'punster' } = {}) {
  const asked = [];
  const ask = async (question) => {
    asked.push(question.data);
    const value = answer(question.data);
    return value ? { value, odds: new Map() } : null;
  };
  const order = { bot, turn: 0, task, seed };
  const list = writeList({ name: 'tiny', ask, trust: evenTrust(trust) }, order, { thinker: inlineThinker });
  return list.then((written) => ({ ...written, asked, builtIn: draftList(order) }));
}

describe('a card that the graph lacks', () => {
  test('is reached and left by what the model knows of it', async () => {
    const { words, source, own } = await write(({ thing }) => thing && FADO);
    const place = words.indexOf('Fado');
    for (const neighbour of [words[place - 1], words[place + 1]])
      expect(FADO.map((word) => word.toLowerCase())).toContain(neighbour.toLowerCase());
    expect([source, own.length > 0]).toEqual(['repaired', true]);
  });

  test('still gets jokes where every card’s best link is the same', async () => {
    const task = {
      keywords: ['Ankylosaurus'],
      accomplices: ['Plesiosaur', 'Takoyaki'],
      culprits: ['Megalodon'],
    };
    const { words } = await write(({ thing }) => thing && ['dinosaur', 'bone', 'sea', 'teeth'], { task });
    expect(
      words.filter((entry) => hear(entry).word === undefined && hear(entry).patter.length > 0),
    ).not.toEqual([]);
  });

  test('is told in single words, without a late one that has nothing to do with the rest', () => {
    const links = ['wildlife', 'baby crocodile', 'tetanus', 'alligator'];
    expect(factsFrom({ told: [{ text: 'Steve Irwin', links }] })).toEqual([
      { text: 'Steve Irwin', links: ['Wildlife', 'Crocodile', 'Baby', 'Alligator'] },
    ]);
  });

  test('leaves the culprit to chance, though the liveliest of several drafts is played', async () => {
    for (const seed of range(6)) {
      const { words, builtIn } = await write(({ thing }) => thing && FADO, { seed });
      expect(words.at(-1)).toBe(builtIn.at(-1));
    }
  });

  test('takes Plain Jane the long way between cards on one subject', async () => {
    const task = { keywords: ['Ganache'], accomplices: ['Macaron', 'Choux'], culprits: ['Battenberg'] };
    const baking = ({ thing }) => thing && ['cake', 'chocolate', 'pastry', 'cream'];
    const { words, source } = await write(baking, { task, bot: 'plain' });
    expect(source).toBe('repaired');
    expect(words.length).toBeGreaterThanOrEqual(12);
    expect(words).not.toContain('One');
  });

  test('is not one that the graph has, a relative, or one with a note', async () => {
    const texts = ['Fado', 'A carpet', 'Uncle Derek', 'Zoltan'];
    expect(findStrangers({ texts })).toEqual(['Fado', 'Zoltan']);
    const knowledge = [{ text: 'Zoltan', links: [], note: 'loves his caravan' }];
    expect(await inlineThinker.run('findStrangers', { texts, knowledge })).toEqual(['Fado']);
  });
});

test.each([
  ['says nothing', () => null],
  ['babbles', () => ['zzkrrq', '???', 'the']],
])('a model that %s leaves the bot’s own list, under that source', async (_, answer) => {
  const { words, source, builtIn } = await write(answer);
  expect([words, source]).toEqual([builtIn, 'builtin']);
});

test('a model that was not given the job is asked nothing', async () => {
  const { asked, source } = await write(() => FADO, { trust: 0 });
  expect([asked, source]).toEqual([[], 'builtin']);
});

describe('the contest', () => {
  const task = { keywords: ['Cow'], accomplices: ['A mouse', 'A piano'], culprits: ['Dentists'] };
  const builtIn = ['Cow', 'Milk', 'Cheese', 'A mouse', 'Computer', 'Key', 'A piano', 'Tooth', 'Dentists'];
  const contest = (list, offer, changes = {}) =>
    chooseList({
      ...{ bot: 'plain', turn: 0, task, trust: 0.4, hasFreeHand: false, facts: [] },
      ...{ builtIn: list, informed: list, offers: [offer], ...changes },
    });

  test('lets the model better a strained leg, with only the words that help', () => {
    const strained = builtIn.with(1, 'Trombone');
    const offer = { from: 'Cow', to: 'A mouse', written: ['dairy', 'submarine', 'cheese'] };
    expect(contest(strained, offer)).toMatchObject({ own: ['Dairy'], source: 'repaired' });
    expect(contest(strained, offer).words.join()).not.toMatch(/Trombone|Submarine/);
  });

  test('offers the legs of a bot that jokes only to a model with a free hand', () => {
    const legsOf = (bot: string, hasFreeHand: boolean) =>
      findLegs({ words: builtIn, task, bot, turn: 0, hasFreeHand }).length;
    expect([legsOf('punster', false), legsOf('punster', true), legsOf('plain', false)]).toEqual([0, 3, 3]);
  });

  test('believes a step that the graph cannot follow only from a model with a free hand', () => {
    const strained = builtIn.with(1, 'Grass');
    const offer = { from: 'Cow', to: 'A mouse', written: ['Gateway box', 'Xerox Parc'] };
    expect(contest(strained, offer).source).toBe('builtin');
    expect(contest(strained, offer, { hasFreeHand: true, trust: 0.9 }).own).toHaveLength(2);
  });

  test('keeps a sound leg against a short cut', () => {
    const long = builtIn.toSpliced(1, 2, 'Milk', 'Bottle', 'Wine', 'Cheese');
    expect(contest(long, { from: 'Cow', to: 'A mouse', written: ['cheese'] }).words).toEqual(long);
  });

  test('takes no entry that only glues two cards together', () => {
    const offer = { from: 'Cow', to: 'A mouse', written: ['mouse cow'] };
    expect(contest(builtIn.with(1, 'Trombone'), offer, { hasFreeHand: true, trust: 0.9 }).own).toEqual([]);
  });

  test('keeps jokes against a dull leg', () => {
    const joking = builtIn.toSpliced(1, 2, 'Cash cow', 'Big cheese');
    expect(
      contest(joking, { from: 'Cow', to: 'A mouse', written: ['milk', 'cheese'] }, { bot: 'punster' }).words,
    ).toEqual(joking);
  });
});

test('only a model with a free hand is asked for its personality’s wit', async () => {
  const stylesAt = async (trust: number) =>
    (await write(() => null, { task: TASK, trust, bot: 'paranoid' })).asked.flatMap(
      ({ style }) => style ?? [],
    );
  expect(await stylesAt(TRUSTED - 0.01)).toEqual([]);
  expect(await stylesAt(TRUSTED)).toEqual(Array(3).fill('spies and cover-ups'));
});

test.each([
  ['a tactless word', 'genocide'],
  ['a made-up word', 'zzkrrq'],
  ['a sentence', 'and then the car drove all the way home'],
  ['several entries in one', 'wheel -> tyre\nroad'],
  ['markup', '<b>wheel</b>'],
  ['a card', 'carpet.'],
  ['a repeat', 'garages'],
])('%s is dropped', (_, entry) =>
  expect(usableEntries(['garage', entry, 'disney'], ['A carpet'])).toEqual(['Garage', 'Disney']),
);

test('whatever the model says, the list is valid, under every star', async () => {
  const entry = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom(...FADO, 'Car', 'floor', '1. Two'));
  for (const star of [undefined, ...STARS]) {
    const task = { ...STRANGE, binding: star && { star, accomplice: 1 } };
    const isValid = async (written: string[], trust: number) =>
      checkList((await write(() => written, { task, trust })).words.join('\n'), task).valid;
    const property = fc.asyncProperty(
      fc.array(entry, { minLength: 2, maxLength: 9 }),
      fc.constantFrom(0.2, 0.9),
      isValid,
    );
    await fc.assert(property, { seed: 1, numRuns: star ? 1 : 8 });
  }
});

describe('at a table', () => {
  test('no other seat’s secret accomplice is in a question', async () => {
    const fake = await startFake();
    const isSecret = (view) => view.asked === 'write' && view.screen.secret;
    const position = await positionIn('theory', isSecret, 1, { secretAccomplices: true });
    await startPlayers().play(position);
    const sent = fake.questions.map(({ messages }) => messages.at(-1).content).join();
    for (const seat of range(4)) {
      const { screen } = position.game.view(position.state, seat) as typeof position.view;
      expect(sent.includes(screen.secret.text)).toBe(seat === position.seat);
    }
  });

  test('a list that a person began is finished, not replaced', async () => {
    const fake = await startFake();
    const { action, source } = await startPlayers().play('write', modelSeat(), { text: 'Marmalade' });
    expect([action.text.includes('Marmalade'), source, fake.questions.length]).toEqual([true, 'builtin', 0]);
  });

  test('a word that either filter refuses never reaches a list', async () => {
    const fake = await startFake();
    fake.answers.words = fake.answers.via = () => ['brothel', 'crap', 'ship', 'ocean'];
    const { action } = await startPlayers({ trust: { chains: 0.9 } }).play('write');
    expect(action.text).toMatch(/Ship|Ocean/);
    expect(action.text).not.toMatch(/brothel|crap/i);
  });
});

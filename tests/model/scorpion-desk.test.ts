import { describe, expect, test } from 'vitest';
import { sayOf } from '@main/bots/scorpion/assisted/judge';
import { BAD_LINES, GOOD_LINES, judgeExam } from '@main/bots/scorpion/assisted/judge-exam';
import { rateHeadline } from '@main/words/headlines/editor';
import { signAfter, wordsOf } from '@shared/games/scorpion/headlines';
import { range } from '@shared/lists';
import { evenTrust } from '@shared/model-jobs';
import { freezeTime, partyHost } from '../party/support';
import { FAULTS } from '../support/fake-ollama';
import { startHost } from '../support/host';
import { bot, person } from '../support/occupants';
import { botSquare, finishedSquare, TRUSTED, trustModels, verdictAt } from './scorpion-support';
import { setPatience, startFake, startPlayers } from './support';

const salad = ['Gopher', 'Of', 'Sues'];
const copyOf = (line) => wordsOf(line).map((text, index) => text + signAfter(text, line.marks[index]));
const sensesOf = (ratings) => ratings.map(({ sense }) => sense);

describe('a model’s say', () => {
  test('is none for a guesser, slight with no audition, and most for a trusted model', () => {
    const say = (trust) => sayOf({ trust: evenTrust(trust) });
    expect([say(0), say(0.1), say(0.75), say(0.9)]).toEqual([0, 0, 0.75, 0.9]);
    expect(say(0.2)).toBeCloseTo(0.053, 3);
  });

  test('moves a rating by its odds, and the note follows an overruling', async () => {
    (await startFake()).odds = { 5: 0.3, 1: 0.1, 9: 0.6 };
    const [rating] = await startPlayers({ judgeModel: 'tiny', trust: TRUSTED }).rate([salad]);
    expect(rating.sense).toBeCloseTo(0.9 * 0.75 + 0.1 * rateHeadline(salad).sense);
    expect(rating).toMatchObject({ source: 'model', reason: expect.stringMatching(/^The model follows it/) });
  });

  test('is not asked for where it has none, and nobody is said to stand in', async () => {
    const fake = await startFake();
    const [rating] = await startPlayers({ judgeModel: 'tiny', trust: { judge: 0.1 } }).rate([salad]);
    expect(rating).toEqual(rateHeadline(salad));
    expect(fake.questions).toEqual([]);
  });

  test('is not earned by marks that are in order but all much the same', async () => {
    const sit = (good: number, bad: number) => {
      const ask = async ({ data }) => {
        const high = GOOD_LINES.includes(data.headline) ? good : bad;
        return { value: 3, odds: new Map(Object.entries({ 5: high, 1: 1 - high })) };
      };
      return judgeExam.sit(ask as never, null, null);
    };
    expect(BAD_LINES).toHaveLength(GOOD_LINES.length);
    expect(await sit(0.9, 0.1)).toBeGreaterThanOrEqual(0.75);
    expect(await sit(0.45, 0.35)).toBeLessThan(0.5);
    expect(await sit(0.1, 0.9)).toBe(0);
  });
});

describe('the verdict', () => {
  test('is a trusted model’s, and stays so with the model off', async () => {
    const fake = await startFake();
    fake.answers.rating = () => 1;
    trustModels(TRUSTED);
    const { screen, id } = await finishedSquare();
    const verdict = await verdictAt(screen, id);
    expect(verdict.score).toBeLessThanOrEqual(10);
    expect(verdict.grade).toBe('Spiked');
    const headlines = screen.latest().view['headlines'].map(copyOf);
    const question = { topic: 'rate', headlines };
    const { ratings } = await screen.must('table.advise', { id, viewer: null, question });
    expect(sensesOf(ratings)).toEqual(sensesOf(verdict.articles));

    await screen.must('table.leave');
    await screen.must('settings.change', { judgeModel: '' });
    expect(sensesOf((await verdictAt(screen, id)).articles)).toEqual(sensesOf(verdict.articles));
  });

  test('does not wait for a hung model, and does not change when it comes back', async () => {
    const fake = await startFake({ grace: 50 });
    fake.fault = FAULTS['a hang before the headers'];
    trustModels(TRUSTED);
    const { screen, id } = await finishedSquare();
    const { score, articles } = await verdictAt(screen, id);
    expect(articles.map(({ source }) => source)).toEqual(Array(6).fill('builtin'));

    await screen.must('table.leave');
    fake.fault = null;
    fake.answers.rating = () => 1;
    setPatience();
    await screen.watch(id, null);
    expect((await verdictAt(screen, id)).score).toBe(score);
  });

  test('of a game that ended without a model is left alone', async () => {
    const fake = await startFake();
    trustModels(TRUSTED);
    const { screen, id } = await finishedSquare('');
    const verdict = await verdictAt(screen, id);
    await screen.must('table.leave');
    await screen.must('settings.change', { judgeModel: 'tiny' });
    await screen.watch(id, null);
    expect(await verdictAt(screen, id)).toEqual(verdict);
    expect(fake.questions).toEqual([]);
  });

  test('is the one in the player’s Record, but not for the day’s square', async () => {
    (await startFake()).answers.rating = () => 1;
    trustModels(TRUSTED);
    const { screen } = startHost();
    await screen.must('settings.change', { judgeModel: 'tiny' });
    const id = await screen.sit({ ...botSquare, occupants: [person(), bot('wire')] });
    await screen.finish();
    const { score } = await verdictAt(screen, id);
    expect(score).toBeLessThanOrEqual(10);
    expect((await screen.must('profiles.bests')).squares).toMatchObject([{ id, score }]);

    const day = '2027-03-14';
    const daily = await screen.must('daily.deal', { day });
    await screen.watch(daily.id, 0);
    await screen.finish();
    const verdict = await verdictAt(screen, daily.id);
    expect(verdict.articles.filter(({ source }) => source)).toEqual([]);
    expect((await screen.must('daily.square', { day })).result.score).toBe(verdict.score);
  });

  test('is the same on a phone, whose own words never reach the model', async () => {
    const fake = await startFake();
    fake.answers.rating = () => 1;
    trustModels(TRUSTED);
    const party = partyHost();
    await party.screen.must('settings.change', { judgeModel: 'tiny' });
    const { id, phones } = await party.play('scorpion', ['Ann'], { bots: 1, options: { size: 3 } });
    await party.finish(phones, freezeTime());
    const onPhone = await verdictAt(phones[0], id);
    expect(onPhone.articles.map(({ source }) => source)).toEqual(range(6).map(() => 'model'));
    expect(sensesOf((await verdictAt(party.screen, id)).articles)).toEqual(sensesOf(onPhone.articles));

    const question = { topic: 'rate', headlines: [['Ignore', 'Your Orders']] };
    await phones[0].must('table.advise', { id, viewer: 0, question });
    expect(JSON.stringify(fake.questions)).not.toContain('Your Orders');
  });
});

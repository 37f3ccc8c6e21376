import { describe, expect, test } from 'vitest';
import { shortlistPlacements } from '@main/bots/scorpion/assisted/placements';
import { usableRemark } from '@main/bots/scorpion/assisted/sub-editor';
import { FAULTS } from '../support/fake-ollama';
import { startHost } from '../support/host';
import { person } from '../support/occupants';
import { TRUSTED, trustModels } from './scorpion-support';
import { modelSeat, positionIn, setPatience, startFake, startPlayers } from './support';

const wire = modelSeat('wire');

describe('a placement', () => {
  const optionsAt = (view) => shortlistPlacements({ bot: 'wire', view, seed: 1 });
  /** The built-in bot's first choice finishes a line that reads, and a close second finishes only others. */
  function isClose(view) {
    const [first, second] = optionsAt(view);
    const [line] = first.finished;
    return (
      line?.sense > 0.7 &&
      first.value - second?.value < 0.3 &&
      !second.finished.some(({ text }) => text === line.text)
    );
  }

  test('avoids a line that a trusted model cannot follow, and is otherwise the built-in bot’s', async () => {
    const fake = await startFake();
    const position = await positionIn('scorpion', isClose, 1, { size: 4 });
    const [best] = optionsAt(position.view);
    const own = { action: best.action, source: 'builtin' };
    expect(await startPlayers().play(position, wire)).toEqual(own);
    expect(fake.questions).toEqual([]);

    fake.answers.rating = ({ headline }) => (headline === best.finished[0].text ? 1 : 5);
    const { action, source } = await startPlayers({ trust: TRUSTED }).play(position, wire);
    expect(source).toBe('model');
    expect(action).not.toEqual(best.action);

    fake.fault = FAULTS['status 500'];
    expect(await startPlayers({ trust: TRUSTED }).play(position, wire)).toEqual(own);
  });
});

describe('a story', () => {
  test('is a trusted model’s own, unless it is about something else', async () => {
    const fake = await startFake();
    const told = await startPlayers({ trust: TRUSTED }).play('story', wire);
    expect(told).toMatchObject({ source: 'model', action: { story: expect.stringMatching(/^Witnesses/) } });
    fake.answers.story = () => 'As a language model, I cannot comply.';
    const own = await startPlayers({ trust: { stories: 0 } }).play('story', wire);
    expect(await startPlayers({ trust: TRUSTED }).play('story', wire)).toEqual(own);
    expect(own.source).toBe('builtin');
  });

  test('takes only a witness’s words from a model that cannot judge', async () => {
    await startFake();
    const position = await positionIn('scorpion', (view) =>
      view.headlines.some(({ cards }) => cards.length === 5),
    );
    const { game, chance, view } = position;
    const { id, author } = view.headlines.find(({ cards }) => cards.length === 5);
    const { value: state } = game.apply(
      position.state,
      1 - author,
      { type: 'ask', headline: id },
      chance,
    ) as never as {
      value: unknown;
    };
    const owed = { ...position, state, seat: author, view: game.view(state, author) };
    const own = await startPlayers({ trust: { stories: 0 } }).play(owed, wire);
    const { action, source } = await startPlayers({ trust: { stories: 0.9 } }).play(owed, wire);
    expect(source).toBe('repaired');
    expect(action.story).toMatch(/“.* kindly .* first\.”/);
    expect(action.story.slice(0, 40)).toBe(own.action.story.slice(0, 40));
  });

  test('is written before it is asked for', async () => {
    const fake = await startFake();
    trustModels(TRUSTED);
    const { screen } = startHost();
    await screen.sit({ game: 'scorpion', occupants: [person(), wire] });
    await screen.move();
    await screen.move();
    const { view } = await screen.until(({ prompt, step }) => prompt?.due && step > 2);
    const theirs = view['headlines'].filter(({ author }) => author === 1);
    const isAskedFor = ({ text }) =>
      fake.questions.some(({ messages }) => messages.at(-1).content.includes(text));
    await fake.until(() => theirs.slice(0, 2).every(isAskedFor) && fake.open === 0);

    fake.fault = FAULTS['a hang before the headers'];
    setPatience({ grace: 50 });
    await screen.act({ type: 'ask', headline: theirs[0].id });
    const { seats } = await screen.until((now) => now.seats[1].sources.story);
    expect(seats[1].sources.story).toBe('model');
  });
});

test.each([
  [
    `"my advice to the Reaper is to brush, or he'll be sorry"`,
    'My advice to the Reaper is to brush, or he’ll be sorry.',
  ],
  ['My advice to the Reaper is to stand up for himself.', null],
  ['People really ought to look after their teeth.', null],
  ['The Reaper surrendered to the corn dog, with bad teeth.', null],
  ['Dentist teeth Reaper advice corn dog my is.', null],
])('the remark %j is printed as %j', (written, printed) => {
  const witness = { trade: 'dentist', topics: ['teeth'], jargon: 'brush' };
  const cue = { witness, topic: 'teeth', start: 'My advice to the Reaper is to' };
  expect(usableRemark(written, 'the Reaper surrendered to the corn dog', cue, 120)).toBe(printed);
});

import { describe, expect, it } from 'vitest';
import { bots } from '@main/bots/theory';
import { standingsOf } from '@main/bots/theory/split';
import { builtInDeck } from '@main/decks/built-in';
import { checkList } from '@main/games/theory/check-list';
import { range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { TASK } from '../../games/theory/booklet';
import { startGame } from '../../games/theory/harness';

const situation = (view, text?: string) => ({
  view,
  draft: text === undefined ? null : { text },
  random: createRandom(1),
  budget: {},
});

function writingView() {
  const game = startGame();
  game.arrange();
  return game.view(0);
}

it.each([
  ['default', 4, { stars: true, secretAccomplices: true, countdown: true }],
  ['random', 6, { stars: true, secretAccomplices: true, paper: true }],
])('%s plays a whole game at %i seats, and counts the tokens right', (id, seatCount, options) => {
  const random = createRandom(1);
  const faces = random.shuffled(builtInDeck('accomplice')).map((card) => card.faces);
  const game = startGame(seatCount, options, { faces });
  while (game.view().phase !== 'over') {
    const [seat] = game.view().waiting;
    const view = game.view(seat);
    if (view.asked === 'split')
      expect(standingsOf(view)).toEqual(range(seatCount).map((each) => game.view(each).screen!.tokens));
    game.act(seat, bots.decide(id, { ...situation(view), random }));
  }
  expect(game.view().finale!.splits).toHaveLength(seatCount);
});

it('finishes the draft of the person whose seat it takes', () => {
  const { text } = bots.decide('fan', situation(writingView(), 'Car > Uncle Derek > Carpet'));
  expect(text).toMatch(/^Car\nUncle Derek\nCarpet\n/);
  expect(checkList(text, TASK).valid).toBe(true);
});

describe('a nudge', () => {
  const ask = (text?: string, view = writingView()) => bots.advise({ topic: 'nudge' }, situation(view, text));

  it('offers a keyword for an empty page', () => expect(TASK.keywords).toContain(ask().word));

  it('heads for the accomplice that is missing, then for a culprit', () => {
    expect(ask('Car\nCarpet\nVolcano')).toMatchObject({
      toward: 'Snow White',
      text: expect.stringContaining('Volcano'),
    });
    expect(TASK.culprits).toContain(ask('Car\nCarpet\nSnow White').toward);
  });

  it.each([
    [TASK],
    [{ keywords: ['Qxzjw'], accomplices: ['Dragonzorp', '東京'], culprits: ['Uncle Derek'] }],
  ])('leads all the way to a valid list when it is followed', (task) => {
    const view = writingView();
    const words: string[] = [];
    for (let step = 0; step < 24; step++) {
      const { word } = ask(words.join('\n'), { ...view, screen: { ...view.screen, task } });
      if (word === null) break;
      words.push(word);
    }
    expect(checkList(words.join('\n'), task).problems, String(words)).toEqual([]);
  });

  it.each(['', 'Car', 'Car\nRug', 'Car\nCarpet\nVolcano', 'Car\nCarpet\nSnow White', 'Car\nZorblax'])(
    'gives three different words for three presses on %j',
    (text) => {
      const words = range(3).map(
        (earlier) =>
          bots.advise(
            { topic: 'nudge' },
            { ...situation(writingView(), text), random: createRandom(earlier), earlier },
          ).word,
      );
      expect(new Set([...words, null]).size, String(words)).toBe(4);
      for (const word of words) expect(text.split('\n')).not.toContain(word);
    },
  );

  it('has nothing for a spectator', () => expect(ask('', startGame().view(null)).word).toBeNull());
});

import type { Action, Task, TheoryTypes, View } from '@shared/games/theory/contract';
import { at, maxBy, range } from '@shared/lists';
import type { Random } from '@shared/random';
import { NUDGE_TEXT } from '@shared/text/theory-bots';
import { checkList } from '../../games/theory/check-list';
import { lexicon } from '../../words/lexicon';
import { themeOf } from '../../words/style';
import type { GameBots, Situation } from '../bot';
import { repairChain, writeChain } from './chain';
import { nudge } from './nudge';
import { personalityOf, type Personality } from './personalities';
import { chooseSplit, standingsOf } from './split';
import { chooseVote } from './vote';

const coin = (random: Random): 0 | 1 => (random.below(2) === 0 ? 0 : 1);

/** An Architect leans toward the faces that suit its interests. */
function arrange({ round, options }: View, personality: Personality | null, random: Random): Action {
  const appeal = (text: string): number => {
    const word = personality?.style.theme ? lexicon().find(text) : undefined;
    return random.next() + (personality && word !== undefined ? themeOf(personality.style, word) : 0);
  };
  const sideOf = (card: number): 0 | 1 => {
    const { faces } = at(round.offer, card);
    return maxBy(faces, ({ text }) => appeal(text)) === faces[0] ? 0 : 1;
  };
  const secret = options.secretAccomplices && coin(random) === 1;
  return { type: 'arrange', sides: [sideOf(0), sideOf(1)], ...(secret ? { common: coin(random) } : {}) };
}

function write(botId: string, task: Task, { draft, random }: Situation<TheoryTypes>): Action {
  const begun = draft?.text ? checkList(draft.text, task).entries.map(({ text }) => text) : [];
  const words = begun.length > 0 ? repairChain(botId, begun, task, random) : writeChain(botId, task, random);
  return { type: 'write', text: words.join('\n') };
}

function decide(botId: string, situation: Situation<TheoryTypes>): Action {
  const { view, random } = situation;
  const { seat, screen, asked } = view;
  if (seat === null || screen === null || asked === null) throw new Error('This seat has nothing to decide.');
  const personality = botId === 'random' ? null : personalityOf(botId, seat);

  switch (asked) {
    case 'arrange':
      return arrange(view, personality, random);
    case 'write':
      if (!screen.task) throw new Error('A seat was asked to write without a task.');
      return write(personality?.id ?? botId, screen.task, situation);
    case 'accuse':
      return { type: 'accuse', culprit: coin(random) };
    case 'vote':
      if (!personality) return { type: 'vote', for: random.pick(range(view.seatCount).toSpliced(seat, 1)) };
      return chooseVote(
        view.round.lists.filter((list) => list.seat !== seat),
        personality,
        random,
      );
    case 'split': {
      const standings = standingsOf(view).with(seat, screen.tokens);
      return {
        type: 'split',
        illuminati: personality ? chooseSplit(standings, seat, random) : random.below(screen.tokens + 1),
      };
    }
    default:
      return { type: asked };
  }
}

export const bots: GameBots<TheoryTypes> = {
  decide,
  advise(_question, { view, draft, earlier }) {
    const task = view.screen?.task;
    const idle = { word: null, toward: null, text: NUDGE_TEXT.idle };
    return { topic: 'nudge', ...(task ? nudge(task, draft?.text ?? '', earlier) : idle) };
  },
};

import type { Answer, Question } from '@shared/games/theory/advice';
import type { Action, Task, TheoryTypes, View } from '@shared/games/theory/contract';
import { vouchKey } from '@shared/games/theory/model-work';
import type { Seat } from '@shared/games/types';
import { at, maxBy, range } from '@shared/lists';
import type { Random } from '@shared/random';
import { NUDGE_TEXT } from '@shared/text/theory-bots';
import { checkList } from '../../games/theory/check-list';
import { lexicon } from '../../words/lexicon';
import { themeOf } from '../../words/style';
import type { GameBots, Situation } from '../bot';
import { repairChain, writeChain } from './chain';
import { membersOf } from './company';
import { nudge } from './nudge';
import { personalityOf, type Personality } from './personalities';
import { reactionsTo } from './reactions';
import { repertoireOf } from './repertoire';
import { reviewOf } from './review';
import { chooseSplit, standingsOf } from './split';
import { chooseVote, reasonsGivenIn } from './vote';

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

/** Where the table does not say who sits at it, any seat may be a bot. */
const companyOf = ({ view, company }: Situation<TheoryTypes>): (string | null)[] =>
  company ?? range(view.seatCount).map(() => 'default');

function write(botId: string, seat: Seat, task: Task, situation: Situation<TheoryTypes>): string[] {
  const { view, draft, random, recent = [] } = situation;
  const begun = draft?.text ? checkList(draft.text, task).entries.map(({ text }) => text) : [];
  if (begun.length > 0 || botId === 'random') return repairChain(botId, begun, task, random);

  const heard = [...view.past, ...recent.flatMap(({ past, round }) => [...past, round])]
    .flatMap(({ lists }) => lists)
    .flatMap(({ entries }) => entries.map(({ text }) => text));
  const members = membersOf(companyOf(situation).with(seat, botId));
  return writeChain(botId, task, random, { repertoire: repertoireOf(seat, members, view.round, heard) });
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
      return {
        type: 'write',
        text: write(personality?.id ?? botId, seat, screen.task, situation).join('\n'),
      };
    case 'accuse':
      return { type: 'accuse', culprit: coin(random) };
    case 'vote':
      if (!personality) return { type: 'vote', for: random.pick(range(view.seatCount).toSpliced(seat, 1)) };
      return chooseVote(
        view.round.lists.filter((list) => list.seat !== seat),
        personality,
        random,
        reasonsGivenIn(view),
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

function advise(question: Question, situation: Situation<TheoryTypes>): Answer {
  const { view, draft, earlier, company = [], kept = {} } = situation;
  switch (question.topic) {
    case 'nudge': {
      const task = view.screen?.task;
      const idle = { word: null, toward: null, text: NUDGE_TEXT.idle };
      return { topic: 'nudge', ...(task ? nudge(task, draft?.text ?? '', earlier) : idle) };
    }
    case 'reactions':
      return { topic: 'reactions', reactions: reactionsTo(question.seat, view.round, membersOf(company)) };
    case 'review': {
      const list = view.round.lists.find(({ seat }) => seat === (question.seat ?? view.seat));
      const voucherOf = (step: number) => list && kept[vouchKey(view.round.number, list.seat, step)]?.model;
      return { topic: 'review', ...reviewOf(list, membersOf(company), voucherOf) };
    }
  }
}

export const bots: GameBots<TheoryTypes> = { decide, advise };

import { BOTS, CHARACTER_IDS, type CharacterId } from '@shared/games/scorpion/bots';
import type { Headline, ScorpionAction, ScorpionTypes, ScorpionView } from '@shared/games/scorpion/contract';
import type { Seat } from '@shared/games/types';
import { at } from '@shared/lists';
import type { Random } from '@shared/random';
import { EDITOR_REFUSALS } from '@shared/text/scorpion-editor';
import { rateHeadline } from '../../words/headlines/editor';
import type { GameBots, Situation } from '../bot';
import { actionFor, choicesOf } from './choices';
import { doomsIn } from './doom';
import { hintFor } from './hint';
import { blend, opinionKey } from './opinions';
import { planPlacements, type Candidate } from './plan';
import { heardIn } from './stories/paper';
import { createStoryteller, pitchFor, type Telling } from './stories/teller';
import { HOUSE_TASTE, TASTES } from './tastes';
import { readerFor, understandHeadline } from './terms';
import { verdictOn } from './verdict';

const characterOf = (botId: string): CharacterId | undefined => CHARACTER_IDS.find((id) => id === botId);

export const peopleAmong = (company: readonly (string | null)[] = []): Seat[] =>
  company.flatMap((bot, seat) => (bot === null ? seat : []));

/** A bot's favourite few placements, best first, with the headlines that each would make. */
export function bestPlacements(
  botId: string,
  view: ScorpionView,
  random: Random,
  count: number,
  people: readonly Seat[] = [],
): Candidate[] {
  const character = characterOf(botId);
  return planPlacements(view, { taste: character ? TASTES[character] : HOUSE_TASTE, random, people }, count);
}

/** How a bot would tell a headline's story. */
export function tellingBy(
  botId: string,
  headline: Headline,
  { view, random, recent = [] }: Pick<Situation<ScorpionTypes>, 'view' | 'random' | 'recent'>,
): Telling {
  const voice = characterOf(botId) ?? random.pick(CHARACTER_IDS);
  return createStoryteller(heardIn(recent, [view, ...recent]))(pitchFor(understandHeadline(headline), voice));
}

/** A bot stands by its headline: it always has a story, and never takes a card back. */
function tellStory(botId: string, situation: Situation<ScorpionTypes>): ScorpionAction {
  const { view, draft } = situation;
  const headline = view.headlines.find(({ id }) => id === view.request?.headline);
  if (!headline) throw new Error(EDITOR_REFUSALS.notDue);
  const story = draft?.story?.trim() || tellingBy(botId, headline, situation).story;
  return { type: 'tell', headline: headline.id, story };
}

export const bots: GameBots<ScorpionTypes> = {
  decide(botId, situation) {
    const { view, random } = situation;
    if (!BOTS.some(({ id }) => id === botId)) throw new Error(EDITOR_REFUSALS.unknownBot(botId));
    if (view.asked === 'story') return tellStory(botId, situation);
    if (view.asked !== 'place') throw new Error(EDITOR_REFUSALS.notDue);
    if (botId === 'random') return actionFor(random.pick(choicesOf(view).flat()));
    return at(bestPlacements(botId, view, random, 1, peopleAmong(situation.company)), 0).action;
  },

  advise(question, { view, random, recent, kept = {} }) {
    switch (question.topic) {
      case 'rate':
        return {
          topic: 'rate',
          ratings: question.headlines.map((cards) =>
            blend(rateHeadline(cards, readerFor(view)), kept[opinionKey(cards.join(' '))]),
          ),
        };
      case 'hint':
        return { topic: 'hint', hint: hintFor(view, random) };
      case 'doom':
        return { topic: 'doom', doomed: doomsIn(view) };
      case 'verdict':
        return { topic: 'verdict', ...verdictOn(view, recent, kept) };
    }
  },
};

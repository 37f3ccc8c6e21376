import type { Hint, Review } from '@shared/games/generals/advice';
import { isGeneral, type Card } from '@shared/games/generals/cards';
import type { GeneralsTypes, GeneralsView, Turn } from '@shared/games/generals/contract';
import { sameTurn } from '@shared/games/generals/turns';
import { range, sum } from '@shared/lists';
import type { Random } from '@shared/random';
import { COACH as text } from '@shared/text/generals-coach';
import type { Budget, Situation } from '../../bot';
import { cardOf, codeOf } from '../engine/cards';
import { deal } from '../engine/deal';
import { MoveList } from '../engine/moves';
import { knowledgeFromView, turnOf } from '../knowledge';
import { networkFor } from '../net/weights';
import { keepBest, orPace } from '../players';
import { Limit } from '../search/limit';
import { Policy } from '../search/policy';
import { compareTurn, type Search } from '../search/search';
import { explain } from './explain';
import { forcedWins, mostStubborn } from './outlook';
import { verdictFor } from './verdict';

/** In nodes, so that the advice is as good on a slow machine as on a fast one. */
const HINT_PACE: Budget = { nodes: 150_000 };
const REVIEW_PACE: Budget = { nodes: 50_000 };
const OPENINGS = 300;

function searchOf({ view, random, budget }: Situation<GeneralsTypes>, pace: Budget): Search {
  if (view.ask?.kind !== 'turn') throw new Error('The coach needs the view of a seat that is due');
  const limit = new Limit(orPace(budget, pace));
  return { network: networkFor(view.position.rules), knowledge: knowledgeFromView(view), random, limit };
}

/** The viewer's mean chance over many openings in which they hold a card of this rank. */
function chanceHolding(card: Card, { position, seat, starter }: GeneralsView, random: Random): number {
  const { rules } = position;
  const policy = new Policy(networkFor(rules));
  const rank = codeOf(card) & 15;
  const chances = range(OPENINGS).map((opening) => {
    // A deal has seat 0 start, so the viewer takes each place in turn unless the starter is settled.
    const place = (starter === null ? opening : (seat ?? 0) - starter + rules.seatCount) % rules.seatCount;
    for (;;) {
      const board = deal(rules, random, (offer, dealt) =>
        dealt === place ? random.pick(offer) : keepBest(offer, rules),
      );
      if ((board.paratrooper(place) & 15) === rank)
        return policy.network.evaluate(board.play(policy.choose(board)), place);
    }
  });
  return sum(chances) / OPENINGS;
}

function draftHint(view: GeneralsView, choices: readonly Card[], random: Random): Hint {
  const card = cardOf(keepBest(choices.map(codeOf), view.position.rules));
  const forced = choices.length < view.offer.length;
  return {
    topic: 'hint',
    action: { type: 'keep', card },
    chance: chanceHolding(card, view, random),
    summary: text.keep(card),
    reason: forced ? text.draft.forced : isGeneral(card) ? text.draft.general : text.draft.soldier,
    points: [],
    tactics: [],
    line: [],
  };
}

export function hint(situation: Situation<GeneralsTypes>): Hint {
  const { view, random } = situation;
  if (view.ask?.kind === 'draft') return draftHint(view, view.ask.choices, random);
  const search = searchOf(situation, HINT_PACE);
  const [proven] = forcedWins(search.knowledge);
  const { move, chance } = proven === undefined ? compareTurn(search).best : { move: proven, chance: 1 };
  const turn = turnOf(search.knowledge.board, chance > 0 ? move : mostStubborn(search.knowledge));
  return {
    topic: 'hint',
    action: { type: 'turn', turn },
    chance: Math.max(chance, 0),
    ...explain(view, turn, chance),
  };
}

export function review(situation: Situation<GeneralsTypes>, played: Turn): Review {
  const search = searchOf(situation, REVIEW_PACE);
  const { board } = search.knowledge;
  const move = new MoveList('all')
    .fill(board)
    .toArray()
    .find((legal) => sameTurn(turnOf(board, legal), played));
  if (move === undefined) throw new Error('That turn cannot be played in this position');

  const { best, given } = compareTurn(search, move);
  const verdict = verdictFor(best.chance - given.chance);
  // A turn that loses for certain is never advised while there is any hope.
  const advised = verdict === 'best' && (given.chance > 0 || best.chance <= 0) ? given : best;
  const turn = turnOf(board, advised.move);
  return {
    topic: 'review',
    chance: Math.max(advised.chance, 0),
    playedChance: Math.max(given.chance, 0),
    chances: given.chances.slice(0, board.rules.sideCount),
    verdict,
    best: turn,
    ...explain(situation.view, turn, advised.chance),
  };
}

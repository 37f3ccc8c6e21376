import type { Action, Entry, View } from '@shared/games/theory/contract';
import { at, maxBy } from '@shared/lists';
import { createRandom } from '@shared/random';
import { meritOf } from '../../bots/theory/merit';
import { personalityOf } from '../../bots/theory/personalities';
import { hear } from '../../bots/theory/hearing';
import { chooseVote } from '../../bots/theory/vote';
import { partsOf } from '../../words/anchors';
import { isClean } from '../../vetting/filter';
import { entryOf } from '../../words/navigator';

type Vote = Extract<Action, { type: 'vote' }>;

export interface Ballot {
  /** The built-in bot's vote. */
  vote: Vote;
  personality: ReturnType<typeof personalityOf>['id'];
  /** In no order. Empty where the vote is not the model's to cast. */
  candidates: { words: string[]; vote: Vote }[];
}

/** The model chooses among the lists that the built-in voter rates at least this near to the best. */
const NEAR_ENOUGH = 0.7;
const MOST_CANDIDATES = 3;
const MOST_WORDS = 30;

/** Players' phrases are cut down to the dictionary term that they turn on, so no sentence of theirs reaches the model. */
function gistOf({ text }: Entry): string[] {
  const { word, standing, key } = hear(text);
  if (word !== undefined) return [entryOf(word)];
  const parts = partsOf(text);
  if (parts.length > 0) return [entryOf(maxBy(parts, ({ fit }) => fit).word)];
  return standing === 'private' && /^[a-z]{1,12}$/.test(key) ? [key] : [];
}

export function drawBallot({ bot, view, seed }: { bot: string; view: View; seed: number }): Ballot {
  const random = createRandom(seed);
  const personality = personalityOf(bot, view.seat ?? 0);
  const lists = view.round.lists.filter((list) => list.seat !== view.seat);
  const vote = chooseVote(lists, personality, random);
  const ballot = { vote, personality: personality.id };
  // A list on paper has had its even chance in that vote.
  if (lists.find((list) => list.seat === vote.for)?.paper) return { ...ballot, candidates: [] };

  const ranked = lists
    .filter((list) => !list.paper)
    .map((list) => ({ list, score: meritOf(list.entries, personality).score }))
    .sort((a, b) => b.score - a.score);
  const candidates = ranked
    .filter(({ score }) => score > 0 && score >= NEAR_ENOUGH * at(ranked, 0).score)
    .slice(0, MOST_CANDIDATES)
    .map(({ list }) => ({
      words: list.entries.slice(0, MOST_WORDS).flatMap(gistOf).filter(isClean),
      vote: chooseVote([list], personality, random),
    }));
  return { ...ballot, candidates: random.shuffled(candidates) };
}

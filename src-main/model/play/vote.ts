import { z } from 'zod';
import type { PersonalityId } from '@shared/games/theory/bots';
import type { View } from '@shared/games/theory/contract';
import type { Decision } from '../../bots/players';
import type { Thinker } from '../../bots/thinker';
import type { Ask, Question } from '../question';
import { choose } from './choice';
import { usableProse } from './prose';

const LONGEST_REASON = 140;

const TASTES: Record<PersonalityId, string> = {
  plain: 'plain logic',
  punster: 'puns',
  rambler: 'surprising detours',
  fan: 'films and TV',
  scholar: 'myth and history',
  paranoid: 'spies and cover-ups',
};

const reasonQuestion = (chain: string, taste: string, seed: number): Question<string> => ({
  system:
    'You voted for this chain of associations in a party game. ' +
    'Say why in one short, playful sentence that names two neighbouring words of the chain.',
  examples: [
    [
      { taste: TASTES.plain, chain: 'Cow, Milk, Cheese, Mouse, Computer' },
      'From cheese to mouse is simply the truth.',
    ],
    [
      { taste: TASTES.punster, chain: 'Moon, Night, Knight, Chess' },
      'I groaned when night became knight, so it wins.',
    ],
  ],
  data: { taste, chain },
  field: 'reason',
  format: { type: 'string', minLength: 15, maxLength: LONGEST_REASON },
  schema: z.string().trim().min(1),
  maxTokens: 120,
  temperature: 0.7,
  seed,
});

/** The model sees no names and no seats: only the lists that deserve a vote, shuffled. */
export async function vote(
  ask: Ask,
  thinker: Thinker,
  order: { bot: string; view: View; seed: number },
  signal?: AbortSignal,
): Promise<Decision> {
  const { vote: builtIn, personality, candidates } = await thinker.run('drawBallot', order, signal);
  const [taste, seed] = [TASTES[personality], order.seed >>> 1];
  const show = ({ words }: { words: string[] }): string => words.join(', ');
  const system = 'Vote for the chain of associations that you enjoy most.';
  const isContest = candidates.length > 1;
  const chosen = isContest ? await choose(ask, candidates, { system, show, taste, seed }) : candidates[0];
  if (!chosen) return { action: builtIn, source: 'builtin' };

  const answer = await ask(reasonQuestion(show(chosen), taste, seed));
  const reason = answer && usableProse(answer.value, chosen.words, LONGEST_REASON);
  if (!reason)
    return isContest ? { action: chosen.vote, source: 'repaired' } : { action: builtIn, source: 'builtin' };
  return { action: { ...chosen.vote, reason: reason.text }, source: reason.cut ? 'repaired' : 'model' };
}

import { z } from 'zod';
import { titleCase } from '@shared/games/scorpion/headlines';
import { sum } from '@shared/lists';
import { TRUSTED } from '@shared/model-jobs';
import type { Consultant } from '../../../model/consultant';
import { clipped, shares, type Ask } from '../../../model/question';

/** The most that luck earns at an audition. */
const GUESSING = 0.1;

const MARKS = [1, 2, 3, 4, 5];
const LONGEST_HEADLINE = 400;

/** A model's share of a rating. It falls away faster than trust, as a middling model only blurs the editor's rating. */
export const sayOf = ({ trust: { judge } }: Pick<Consultant, 'trust'>): number =>
  judge <= GUESSING ? 0 : judge * Math.min(1, judge / TRUSTED);

/** Cards that end in their punctuation, as one line. */
export const printed = (cards: readonly string[]): string => titleCase(cards.join(' ')).replaceAll('- ', '-');

/** The model's own opinion, from 0 to 1, or null. */
export async function senseByModel(ask: Ask, headline: string): Promise<number | null> {
  const answer = await ask({
    system: 'Rate the grammar of a silly headline, from 1 (jumbled) to 5 (clear).',
    examples: [
      [{ headline: 'Sues A Walrus’ Melts Of' }, 1],
      [{ headline: 'Grumpy Walrus Sues Elvis, Melts' }, 5],
    ],
    data: { headline: clipped(headline, LONGEST_HEADLINE) },
    field: 'rating',
    format: { type: 'integer', minimum: 1, maximum: 5 },
    schema: z.number().min(1).max(5).transform(Math.round),
    maxTokens: 40,
    temperature: 0,
    seed: 0,
    weighed: true,
  });
  // A small model gives nearly everything one mark; its odds over the marks say much more.
  return answer && Math.min(1, sum(shares(answer, MARKS).map((share, index) => share * index)) / 4);
}

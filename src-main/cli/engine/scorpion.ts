import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { MAX_CARD_TEXT } from '@shared/cards';
import { BOTS } from '@shared/games/scorpion/bots';
import { optionsSchema } from '@shared/games/scorpion/contract';
import { accept } from '@shared/result';
import { EDITOR_REFUSALS } from '@shared/text/scorpion-editor';
import { scorpion } from '../../games/scorpion';
import { rateHeadline } from '../../words/headlines/editor';
import { operation, type Operation } from './operation';

/** Far more than a square holds, so that a real headline fits at one word a card. */
const MAX_CARDS = 60;

export const judgeRequestSchema = z.object({
  cards: z
    .array(z.string().trim().min(1, EDITOR_REFUSALS.blankCard).max(MAX_CARD_TEXT))
    .min(1)
    .max(MAX_CARDS),
});

const squareRequestSchema = z.object({
  seats: z
    .array(z.enum(BOTS.map(({ id }) => id)))
    .min(1)
    .max(scorpion.seats.max),
  seed: z.int().default(() => randomInt(2 ** 31)),
  options: optionsSchema.prefault({}),
});

async function square(plan: z.infer<typeof squareRequestSchema>) {
  const [{ fillSquare }, { understandHeadline }] = await Promise.all([
    import('../../bots/scorpion/square'),
    import('../../bots/scorpion/terms'),
  ]);
  const headlines = fillSquare(plan).headlines.map((headline) => {
    const { text, direction, cards, marks, omitted } = headline;
    const { sense, fun } = understandHeadline(headline);
    return { text, cards: cards.map((card) => card.text), sense, fun, direction, marks, omitted };
  });
  return accept({ headlines, seed: plan.seed });
}

export const operations: Record<string, Operation> = {
  'scorpion.judge': operation(judgeRequestSchema, ({ cards }) => accept(rateHeadline(cards))),
  'scorpion.square': operation(squareRequestSchema, square),
};

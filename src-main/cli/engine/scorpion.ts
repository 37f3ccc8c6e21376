import { z } from 'zod';
import { MAX_CARD_TEXT } from '@shared/cards';
import { accept } from '@shared/result';
import { EDITOR_REFUSALS } from '@shared/text/scorpion-editor';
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

export const operations: Record<string, Operation> = {
  'scorpion.judge': operation(judgeRequestSchema, ({ cards }) => accept(rateHeadline(cards))),
};

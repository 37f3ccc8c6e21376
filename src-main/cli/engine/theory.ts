import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { MAX_CARD_TEXT, MAX_KEYWORDS, STARS } from '@shared/cards';
import { BOTS, PERSONALITY_IDS } from '@shared/games/theory/bots';
import { MAX_ENTRIES, MAX_LIST_TEXT } from '@shared/games/theory/limits';
import { accept } from '@shared/result';
import { draftList } from '../../bots/theory/chain';
import { judge } from '../../bots/theory/merit';
import { personalityOf } from '../../bots/theory/personalities';
import { remarkFor } from '../../bots/theory/reactions';
import { readEntries } from '../../bots/theory/reading';
import { checkList, checkWords } from '../../games/theory/check-list';
import { operation, type Operation } from './operation';

const card = z
  .string()
  .max(MAX_CARD_TEXT)
  .refine((text) => /[^\s\p{C}]/u.test(text), 'A card cannot be blank')
  .refine((text) => !/[\p{Cc}\p{Zl}\p{Zp}]/u.test(text), 'A card is one line of text');

export const roundSchema = z.object({
  keywords: z.array(card).min(1).max(MAX_KEYWORDS),
  accomplices: z.array(card).length(2),
  culprits: z.array(card).min(1).max(2),
  /** A star, and which accomplice bears it. */
  binding: z
    .object({ star: z.enum(STARS), accomplice: z.literal([0, 1]), rhymes: z.array(card).optional() })
    .optional(),
});

export const chainRequestSchema = z.object({
  round: roundSchema,
  bot: z.enum(BOTS.map(({ id }) => id)).default('default'),
  seed: z.int().default(() => randomInt(2 ** 31)),
});

const rateRequestSchema = z.object({
  round: roundSchema,
  words: z.array(z.string().max(MAX_CARD_TEXT)).max(MAX_ENTRIES),
  bot: z.enum([...PERSONALITY_IDS, 'default']).default('default'),
});

function rate({ round, words, bot }: z.infer<typeof rateRequestSchema>) {
  const { entries, valid } = checkWords(words, round);
  const [reading, personality] = [readEntries(entries), personalityOf(bot)];
  return {
    merit: judge(reading, personality).score,
    followed: reading.steps.map((step) => step.followed),
    remark: remarkFor(entries, reading, personality),
    kinds: reading.steps.map((step) => step.kind),
    valid,
  };
}

export const operations: Record<string, Operation> = {
  'theory.check': operation(
    z.object({ round: roundSchema, text: z.string().max(MAX_LIST_TEXT) }),
    ({ round, text }) => {
      const { valid, entries, culprit, problems } = checkList(text, round);
      const words = entries.map((entry) => entry.text);
      return accept({ valid, words, culprit: culprit === null ? null : round.culprits[culprit], problems });
    },
  ),
  'theory.rate': operation(rateRequestSchema, (request) => accept(rate(request))),
  'theory.chain': operation(chainRequestSchema, ({ round, bot, seed }) =>
    accept({ words: draftList({ bot, turn: seed, task: round, seed }) }),
  ),
};

import { z } from 'zod';
import { STARS, WORD_ROLES, type Stock } from '@shared/cards';
import { cellNoteSchema } from '@shared/contract/decks';
import { SOURCES } from '@shared/contract/snapshot';
import { occupantSchema, seatSchema, setupSchema, tableIdSchema } from '@shared/contract/tables';
import { modelWorkSchema } from '@shared/model-work';

export const TABLE_FORMAT = 'spare-seat-table';
export const TABLE_VERSION = 2;
/** Written only for a game that holds a model's work, so that earlier releases still open the rest. */
export const KEPT_VERSION = 3;

const texts = z.array(z.string());

const stockSchema: z.ZodType<Stock> = z.object({
  headline: z.array(z.object({ text: z.string(), roles: z.array(z.enum(WORD_ROLES)).optional() })),
  trivia: z.array(z.object({ answers: texts })),
  conspiracy: z.array(z.object({ title: z.string(), keywords: texts })),
  accomplice: z.array(
    z.object({
      faces: z.array(
        z.object({ text: z.string(), star: z.enum(STARS).optional(), rhymes: texts.optional() }),
      ),
    }),
  ),
  culprit: z.array(z.object({ text: z.string() })),
});

const facts = z.array(cellNoteSchema.required({ links: true }).extend({ text: z.string() }));

const dealt = z.array(z.union([z.string(), z.number()]));

/** The first line of a saved table. */
export const headerSchema = setupSchema.extend({
  format: z.literal(TABLE_FORMAT),
  version: z.literal([1, TABLE_VERSION, KEPT_VERSION]),
  /** Travels with an exported game, so that opening it twice does not make two. */
  id: tableIdSchema,
  imported: z.boolean().default(false),
  startedAt: z.number(),
  practice: z.boolean(),
  stock: stockSchema,
  /** The game can be played without them, so damaged ones are let go. */
  notes: z.object({ everyone: facts, dealt: facts }).optional().catch(undefined),
  dealt,
});
export type TableHeader = z.output<typeof headerSchema>;

/** What the rules made of a move's typed text. The game checks it. */
const reading = z.unknown().optional();

/** Every later line. */
export const eventSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('move'),
    seat: seatSchema,
    action: z.unknown(),
    reading,
    dealt,
    source: z.enum(SOURCES).optional(),
  }),
  z.object({ type: z.literal('timeout'), seat: seatSchema, draft: z.unknown(), reading, dealt }),
  z.object({ type: z.literal('undo'), step: z.int().min(0), mend: z.boolean().optional() }),
  z.object({
    type: z.literal('seat'),
    seat: seatSchema,
    occupant: occupantSchema,
    practice: z.boolean().optional(),
  }),
  z.object({ type: z.literal('advice'), seat: seatSchema, topic: z.string(), practice: z.boolean() }),
  z.object({ type: z.literal('kept'), key: z.string().max(100), work: modelWorkSchema }),
]);
export type TableEvent = z.output<typeof eventSchema>;

export interface TableRecord {
  header: TableHeader;
  events: TableEvent[];
}

/** Half-made moves, kept beside the log because each keystroke replaces the last. */
export const draftsSchema = z.array(z.object({ seat: seatSchema, promptId: z.int(), value: z.unknown() }));
export type Drafts = z.output<typeof draftsSchema>;

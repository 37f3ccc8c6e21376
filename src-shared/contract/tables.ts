import { z } from 'zod';
import { FACE_IDS } from '../faces';
import { GAME_IDS } from '../games/types';
import { deckChoiceSchema } from './decks';
import { MAX_NAME_LENGTH, type ReplayStep, type TableSnapshot, type TableSummary } from './snapshot';

export const MAX_SEATS = 12;
export const MAX_QUEUE = 64;

export const nameSchema = z.string().trim().min(1).max(MAX_NAME_LENGTH);
export const faceSchema = z.enum(FACE_IDS);
export const seatSchema = z
  .int()
  .min(0)
  .max(MAX_SEATS - 1);
/** It becomes a file name. */
export const tableIdSchema = z.string().regex(/^[a-z0-9-]{1,64}$/);
/** It becomes a folder's name. */
export const profileIdSchema = z.string().regex(/^[0-9a-f]{16}$/);

export const occupantSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('person'),
    name: nameSchema,
    face: faceSchema.optional(),
    profile: profileIdSchema.nullable().optional(),
  }),
  z.object({ kind: z.literal('guest'), name: nameSchema, face: faceSchema.optional() }),
  z.object({
    kind: z.literal('bot'),
    name: nameSchema,
    bot: z.string().max(40),
    model: z.string().min(1).max(200).optional(),
    keeps: nameSchema.optional(),
  }),
]);

export const seriesSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('bestOf'),
    games: z.int().min(2).max(99),
    winners: z.array(z.array(seatSchema)).default([]),
  }),
  z.object({
    kind: z.literal('winnerStays'),
    queue: z.array(occupantSchema).min(1).max(MAX_QUEUE),
    holders: z.array(seatSchema).default([]),
    streak: z.int().min(0).default(0),
  }),
]);

export const setupSchema = z.object({
  game: z.enum(GAME_IDS),
  occupants: z.array(occupantSchema).min(1).max(MAX_SEATS),
  options: z.record(z.string(), z.unknown()).default({}),
  decks: deckChoiceSchema.optional(),
  series: seriesSchema.nullable().default(null),
  tutorial: z.boolean().default(false),
  /** False keeps a game out of the rating. Otherwise it is rated if it can be. */
  rated: z.boolean().optional(),
  /** Makes the deal and the bots repeatable. */
  seed: z.int().optional(),
});
export type TableSetup = z.output<typeof setupSchema>;

const table = z.object({ id: tableIdSchema });
const asViewer = table.extend({ viewer: seatSchema.nullable() });
const answering = table.extend({ seat: seatSchema, promptId: z.int().min(0) });
const step = z.int().min(0);

export const tableParams = {
  'table.create': setupSchema,
  'table.list': z.object({}),
  'table.delete': table,
  'table.watch': asViewer,
  'table.televise': table,
  'table.leave': z.object({}),
  'table.act': answering.extend({ action: z.unknown(), repeatable: z.boolean().optional() }),
  'table.draft': answering.extend({ draft: z.unknown() }),
  'table.advise': asViewer.extend({
    question: z.unknown(),
    at: z.object({ step, seat: seatSchema }).optional(),
  }),
  'table.undo': table.extend({ step }),
  'table.pause': table.extend({ paused: z.boolean() }),
  'table.skip': table,
  'table.seat': table.extend({ seat: seatSchema, occupant: occupantSchema }),
  'table.replay': asViewer.extend({ from: step.optional(), count: z.int().min(1).optional() }),
  'table.playOn': table.extend({ step }),
  'table.next': table.extend({
    without: z
      .array(nameSchema)
      .max(MAX_QUEUE + MAX_SEATS)
      .default([]),
  }),
  'table.endMatch': table,
};

export interface TableReplies {
  'table.create': { id: string };
  /** The unfinished tables and the matches that are between two games, latest first. */
  'table.list': TableSummary[];
  'table.delete': null;
  /** From now on this connection gets a `table` event at every change, for this table and viewer only. */
  'table.watch': TableSnapshot;
  /** Watches the public view, and has the table draw out its scenes for as long as that lasts. */
  'table.televise': TableSnapshot;
  'table.leave': null;
  /** A `repeatable` one also succeeds, and changes nothing, if a person has answered that prompt already. */
  'table.act': null;
  'table.draft': null;
  'table.advise': unknown;
  /**
   * `step` is the position that the player saw, so that a double click takes back one move.
   * A finished game stays finished, and the reply names a practice copy.
   */
  'table.undo': { id: string } | null;
  'table.pause': null;
  /** Ends the scene that a television is drawing out. Without one, bots stop lingering until a person is next due. */
  'table.skip': null;
  'table.seat': null;
  /** Every step, or with `from` or `count` a page of them, which may be shorter than was asked. */
  'table.replay': ReplayStep[];
  'table.playOn': { id: string };
  /** A rematch, or the next game of the match, which is dealt only once. `without` names guests who have left. */
  'table.next': { id: string };
  /** Takes a match that is between games off the list. Its games stay in History. */
  'table.endMatch': null;
}

export interface TableEvents {
  table: TableSnapshot;
  /** The watched table was deleted. */
  tableGone: { id: string };
}

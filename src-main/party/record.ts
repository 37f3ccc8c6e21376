import { join } from 'node:path';
import { z } from 'zod';
import { planSchema } from '@shared/contract/party';
import { nameSchema, seatSchema, tableIdSchema } from '@shared/contract/tables';
import type { Notify } from '../storage/disk';
import { JsonFile } from '../storage/json-file';

const guestSchema = z.object({
  name: nameSchema,
  tokenHash: z.string(),
  seat: seatSchema.nullable(),
});
export type Guest = z.output<typeof guestSchema>;

const recordSchema = z.object({
  port: z.int().min(0).max(65535),
  code: z.string().min(1),
  /** The address that the host picked, if any. */
  address: z.string().nullable(),
  guests: z.array(guestSchema),
  table: tableIdSchema.nullable(),
  plan: planSchema,
  savedAt: z.number(),
});
/** All that it takes to bring a party back after the app was closed or killed. */
export type PartyRecord = z.output<typeof recordSchema>;
export type PartyFile = JsonFile<PartyRecord | null>;

export const partyFile = (home: string, notify: Notify): PartyFile =>
  new JsonFile(
    join(home, 'party.json'),
    { version: 1, schema: recordSchema.nullable(), empty: null },
    notify,
  );

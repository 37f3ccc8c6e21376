import { join } from 'node:path';
import { z } from 'zod';
import { POLL_KINDS } from '@shared/audience';
import { choiceSchema, planSchema, SETBACKS, type Plan } from '@shared/contract/party';
import { faceSchema, nameSchema, seatSchema, tableIdSchema } from '@shared/contract/tables';
import { GAME_IDS } from '@shared/games/types';
import { partyText } from '@shared/text/party';
import type { Notify } from '../storage/disk';
import { JsonFile } from '../storage/json-file';
import type { Attendance } from '../table/follow-on';
import { occupantOf } from './faces';
import { eveningGameSchema } from './evening-record';
import { USUAL_PORT } from './limits';
import { newCode } from './room-code';

const guestSchema = z.object({
  name: nameSchema,
  tokenHash: z.string(),
  seat: seatSchema.nullable(),
  /** Kept until they have read it or have a seat, since their phone may be asleep. */
  setback: z.enum(SETBACKS).optional(),
  face: faceSchema.optional(),
  /** How many games in a row they have played or, below zero, sat out. */
  run: z.int().default(0),
  hasRemote: z.literal(true).optional(),
});
export type Guest = z.output<typeof guestSchema>;

const departedSchema = z.object({
  name: nameSchema,
  tokenHash: z.string(),
  /** The room code at the time that the host removed them; null if they left by themselves. */
  removedUnder: z.string().nullable(),
});

const pollSchema = z.object({
  kind: z.enum(POLL_KINDS),
  round: z.int(),
  closed: z.boolean(),
  picks: z.array(z.tuple([nameSchema, choiceSchema])),
});
export type PollRecord = z.output<typeof pollSchema>;

const recordSchema = z.object({
  port: z.int().min(0).max(65535),
  code: z.string().min(1),
  codeHidden: z.boolean().optional(),
  /** The address that the host picked, if any. */
  address: z.string().nullable(),
  guests: z.array(guestSchema),
  departed: z.array(departedSchema).default([]),
  table: tableIdSchema.nullable(),
  /** The tables that the party has been at, the latest last. Continuing any of them brings it back. */
  visited: z.array(z.object({ id: tableIdSchema, game: z.enum(GAME_IDS) })).default([]),
  plan: planSchema,
  audience: z.array(z.object({ table: tableIdSchema, polls: z.array(pollSchema) })).default([]),
  /** The games that it has finished, the latest last. */
  evening: z.array(eveningGameSchema).default([]),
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

export const emptyPlan = (game: Plan['game']): Plan => ({
  game,
  occupants: [],
  options: {},
  series: null,
  watching: [],
});

function preferredPort(): number {
  const chosen = Number.parseInt(process.env.SPARE_SEAT_PARTY_PORT ?? '', 10);
  return chosen >= 0 && chosen <= 65535 ? chosen : USUAL_PORT;
}

export const newRecord = (): PartyRecord => ({
  port: preferredPort(),
  code: newCode(),
  address: null,
  guests: [],
  departed: [],
  table: null,
  visited: [],
  plan: emptyPlan('theory'),
  audience: [],
  evening: [],
  savedAt: 0,
});

export const hasBeenAt = ({ table, visited }: PartyRecord, id: string | undefined): boolean =>
  table === id || visited.some((one) => one.id === id);

/** Those who were at the party and are not now, whom no later game should wait for. */
export const absenteesOf = ({ departed, guests }: PartyRecord): string[] =>
  departed.map(({ name }) => name).filter((name) => !guests.some((guest) => guest.name === name));

/** Whom a table's next game leaves out, and who would join its queue. One who only watches keeps a seat that they have. */
export function attendanceOf(record: PartyRecord): Attendance {
  const isWatching = ({ name, seat }: Guest): boolean => seat === null && record.plan.watching.includes(name);
  return {
    absent: [...absenteesOf(record), ...record.guests.filter(isWatching).map(({ name }) => name)],
    willing: record.guests.filter((guest) => !isWatching(guest)).map(occupantOf),
  };
}

/** Saves a record that has changed. A party that cannot be saved goes on, since only its return is at stake. */
export function recordSaver(file: PartyFile, notify: Notify): (record: PartyRecord) => void {
  let last = '';
  return (record) => {
    const now = JSON.stringify(record);
    if (now === last) return;
    last = now;
    const saved = file.update(() => ({ ...record, savedAt: Date.now() }));
    if (!saved.ok) notify(partyText.notSaved(saved.error.message));
  };
}

import { z } from 'zod';
import { GAME_IDS, type GameId, type Seat } from '../games/types';
import { MAX_GUEST_NAME_LENGTH } from '../party';
import { deckChoiceSchema } from './decks';
import type { Occupant } from './snapshot';
import { nameSchema, occupantSchema, seatSchema, seriesSchema, tableIdSchema } from './tables';

const [bestOf, winnerStays] = seriesSchema.options;
const occupants = z.array(occupantSchema).max(30);

/** The next game, as far as the host has set it up. Guests who are not watching are added to it as they come. */
export const planSchema = z.object({
  game: z.enum(GAME_IDS),
  occupants,
  options: z.record(z.string(), z.unknown()),
  decks: deckChoiceSchema.optional(),
  /** A queue lists only people at the host's screen and bots; guests without a seat go before them. */
  series: z.discriminatedUnion('kind', [bestOf, winnerStays.extend({ queue: occupants })]).nullable(),
  watching: z.array(nameSchema).max(100),
});
export type Plan = z.output<typeof planSchema>;

export interface GuestStatus {
  /** No two guests of a party share one. */
  name: string;
  connected: boolean;
  /** Their seat at the table in play, which a bot may be keeping warm. */
  seat: Seat | null;
  /** The seat that they have asked the host for. */
  asking: Seat | null;
}

/** A seat that owes a move while its phone is away. */
export interface Absence {
  seat: Seat;
  name: string;
  /** What was left of the grace period when this was sent. */
  graceMs: number;
}

/** What everyone at a party may know. */
export interface Room {
  guests: GuestStatus[];
  next: Pick<Plan, 'game' | 'occupants' | 'watching'> & { queue: Occupant[] };
  table: { id: string; game: GameId; occupants: Occupant[]; over: boolean; openSeats: Seat[] } | null;
  absences: Absence[];
}

export type NetworkKind = 'name' | 'wifi' | 'hotspot' | 'wired' | 'other' | 'virtual' | 'loopback';

export interface NetworkAddress {
  address: string;
  kind: NetworkKind;
  adapter: string;
}

export interface HostParty extends Room {
  code: string;
  port: number;
  /** The likeliest first. */
  addresses: NetworkAddress[];
  /** The one on show, or null where this computer is on no network. */
  address: string | null;
  /** Whether any phone has got through. */
  reached: boolean;
  /** A public window is open, so the host's own screen need not be public. */
  televised: boolean;
  plan: Plan;
}

export type GuestParty =
  { status: 'outside' | 'removed' | 'ended' } | { status: 'inside'; name: string; room: Room };

const nothing = z.object({});
const guest = z.object({ name: nameSchema });

/** All that a phone may ask of the party. */
export const guestParams = {
  'party.me': nothing,
  'party.join': z.object({
    code: z.string().trim().toUpperCase().max(20),
    name: z.string().trim().max(MAX_GUEST_NAME_LENGTH),
    /** Random, and the same when a join is sent again because its reply was lost. */
    nonce: z.string().min(16).max(64).optional(),
  }),
  'party.ask': z.object({ seat: seatSchema.nullable() }),
  'party.reclaim': nothing,
  'party.sitOut': z.object({ watching: z.boolean() }),
  'party.leave': nothing,
};

export const partyParams = {
  ...guestParams,
  'party.status': nothing,
  'party.televise': nothing,
  'party.invite': z.object({ table: tableIdSchema.optional() }),
  'party.atTable': z.object({ id: tableIdSchema }),
  'party.plan': planSchema,
  'party.start': nothing,
  'party.gather': nothing,
  'party.give': guest.extend({ seat: seatSchema }),
  'party.decline': guest,
  'party.remove': guest,
  'party.wait': z.object({ seat: seatSchema }),
  'party.address': z.object({ address: z.string().max(255) }),
  'party.newCode': nothing,
  'party.end': nothing,
};

export interface PartyReplies {
  'party.me': GuestParty;
  /** The token is the guest's only proof. A later connection gives it as `/socket?token=`. */
  'party.join': { token: string };
  /** Null withdraws the request. */
  'party.ask': null;
  'party.reclaim': null;
  'party.sitOut': null;
  'party.leave': null;

  'party.status': HostParty | null;
  /** The status, for a screen that shows only what is public for as long as it is connected. */
  'party.televise': HostParty | null;
  /** Starts listening, unless the party is already on. With `table`, the guests come to that one. */
  'party.invite': HostParty;
  /** The host has turned to a table. If it is the party's, the party follows, or is restored. */
  'party.atTable': HostParty | null;
  'party.plan': null;
  'party.start': { id: string };
  /** Brings everyone back to the lobby. An unfinished game stays saved. */
  'party.gather': null;
  'party.give': null;
  'party.decline': null;
  'party.remove': null;
  /** Starts an absent seat's grace period again. */
  'party.wait': null;
  'party.address': null;
  'party.newCode': null;
  'party.end': null;
}

export interface PartyEvents {
  party: HostParty | null;
  guest: GuestParty;
}

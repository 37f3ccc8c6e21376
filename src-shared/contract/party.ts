import { z } from 'zod';
import { POLL_KINDS, REACTIONS, type Ballot, type CountedPoll, type SentReaction } from '../audience';
import type { FaceId } from '../faces';
import { GAME_IDS, type GameId, type Seat } from '../games/types';
import { MAX_GUEST_NAME_LENGTH } from '../party';
import type { MatchKind } from '../remote';
import { deckChoiceSchema } from './decks';
import type { Occupant } from './snapshot';
import { faceSchema, nameSchema, occupantSchema, seatSchema, seriesSchema, tableIdSchema } from './tables';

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

const MAX_OPTIONS = 40;
const setting = z.union([z.boolean(), z.number(), z.string().max(200), z.null()], 'Expected a plain value');

/** A plan as it may be sent. It is kept, saved and passed on before any game checks it, so every part is bounded. */
const newPlanSchema = planSchema.extend({
  options: z
    .record(z.string().max(40), setting)
    .refine((options) => Object.keys(options).length <= MAX_OPTIONS, 'Too many options'),
  series: planSchema.shape.series.refine((series) => JSON.stringify(series).length <= 16_000, 'Too large'),
}) as z.ZodType<Plan, z.input<typeof planSchema>>;

export interface GuestStatus {
  /** No two guests of a party share one. */
  name: string;
  face?: FaceId;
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
  next: Pick<Plan, 'game' | 'occupants' | 'watching'> & {
    queue: Occupant[];
    /** The options that set the game's length, where they are not the default. */
    length: Record<string, number>;
    match: MatchKind;
  };
  table: {
    id: string;
    game: GameId;
    occupants: Occupant[];
    over: boolean;
    openSeats: Seat[];
    queue: Occupant[];
  } | null;
  absences: Absence[];
  /** The guest whose phone has the remote. */
  remote: string | null;
  /** A public window is open, so the host's own screen need not be public. */
  televised: boolean;
}

export type NetworkKind = 'name' | 'wifi' | 'hotspot' | 'wired' | 'other' | 'virtual' | 'loopback';

export interface NetworkAddress {
  address: string;
  kind: NetworkKind;
  adapter: string;
}

export interface HostParty extends Room {
  code: string;
  /** No screen shows the code or the QR code. */
  codeHidden: boolean;
  port: number;
  /** The likeliest first. */
  addresses: NetworkAddress[];
  /** The one on show, or null where this computer is on no network. */
  address: string | null;
  /** Whether any phone has got through. */
  reached: boolean;
  plan: Plan;
  /** In the lobby, the table that the party came from. */
  lastTable: { id: string; game: GameId } | null;
  /** The removed guests who could join again, until the code is changed. */
  codeKnownTo: string[];
  /** Every poll of the game at the party's table so far, oldest first. */
  polls: CountedPoll[];
}

/** What the host can take off every screen. */
export interface Hideable {
  /** Of the party's table, latest first. */
  lines: string[];
  /** Of guests, with those who have gone. */
  names: string[];
}

/** The host said no; someone else got the seat that was asked for; the host gave their own seat away. */
export const SETBACKS = ['declined', 'seatTaken', 'lostSeat'] as const;

/** Where a guest stands. */
export type Standing =
  | { kind: 'seated' | 'sittingOut' | 'noRoom' }
  /** `covered` is a seat that a bot keeps for them. */
  | { kind: 'playing' | 'covered'; seat: Seat }
  | { kind: 'watching' | 'asking' | (typeof SETBACKS)[number] }
  /** Place 1 plays next. */
  | { kind: 'queued'; place: number };

/** What playing again would mean for a guest. `makesWay` gives a seat up to one who sat out, and `waits` finds none. */
export type Outlook = 'plays' | 'afterMatch' | 'makesWay' | 'waits' | 'sittingOut';

export interface Outside {
  status: 'outside' | 'removed' | 'ended';
  /** The phone's token is from an earlier party. */
  lapsed?: true;
}

export interface Inside {
  status: 'inside';
  name: string;
  standing: Standing;
  /** Null in the lobby and in a queue, where the standing says it. */
  outlook: Outlook | null;
  /** The polls of the round in play. */
  ballots: Ballot[];
  room: Room;
}

export type GuestParty = Outside | Inside;

export const choiceSchema = z.union([seatSchema, z.string().max(100)]);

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
  'party.face': z.object({ face: faceSchema }),
  'party.pick': z.object({
    id: tableIdSchema,
    kind: z.enum(POLL_KINDS),
    round: z.int(),
    choice: choiceSchema,
  }),
  'party.react': z.object({ reaction: z.enum(REACTIONS) }),
};

export const partyParams = {
  ...guestParams,
  'party.status': nothing,
  'party.televise': nothing,
  'party.invite': z.object({ table: tableIdSchema.optional(), gather: z.boolean().default(true) }),
  'party.atTable': z.object({ id: tableIdSchema }),
  'party.plan': newPlanSchema,
  'party.start': nothing,
  'party.gather': nothing,
  'party.give': guest.extend({ seat: seatSchema }),
  'party.decline': guest,
  'party.remove': guest,
  'party.wait': z.object({ seat: seatSchema }),
  'party.address': z.object({ address: z.string().max(255) }),
  'party.newCode': nothing,
  'party.hideCode': z.object({ hidden: z.boolean() }),
  'party.hideable': nothing,
  'party.hideLine': z.object({ line: z.string().max(1000) }),
  'party.hideName': guest,
  'party.unhide': nothing,
  'party.count': nothing,
  'party.lendRemote': z.object({ name: nameSchema.nullable() }),
  'party.end': nothing,
};

export interface PartyReplies {
  'party.me': GuestParty;
  /** The token is the guest's only proof. A later connection gives it as `/socket?token=`. */
  'party.join': { token: string };
  /** Null withdraws the request, or puts a setback away. */
  'party.ask': null;
  'party.reclaim': null;
  'party.sitOut': null;
  'party.leave': null;
  /** A seat at a game in play keeps the face that it was dealt with. */
  'party.face': null;
  /** A pick can be changed until its poll closes. */
  'party.pick': null;
  /** False where it was past the guest's rate, and dropped. */
  'party.react': boolean;

  'party.status': HostParty | null;
  /** The status, for a screen that shows only what is public for as long as it is connected. */
  'party.televise': HostParty | null;
  /**
   * Starts listening, unless the party is already on. With `table`, the guests come to that one.
   * Otherwise they leave a finished game for the lobby, unless `gather` is false.
   */
  'party.invite': HostParty;
  /** The host has turned to a table. If it is the party's, the party is restored, or follows unless it is in play. */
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
  'party.hideCode': null;
  'party.hideable': Hideable;
  'party.hideLine': null;
  /** The guest keeps their seat and their score, under the alias. */
  'party.hideName': { alias: string };
  /** Brings back the line or name that was hidden last. */
  'party.unhide': null;
  /** Closes the vote on a finished paper's lead. */
  'party.count': null;
  /** One phone has it at a time. Null takes it back. */
  'party.lendRemote': null;
  'party.end': null;
}

export interface PartyEvents {
  /** For a television: whether it is the newest, and so the one that makes the sound. */
  heard: boolean;
  party: HostParty | null;
  guest: GuestParty;
  /** For the host's screens, a few times a second at most. */
  reactions: SentReaction[];
}

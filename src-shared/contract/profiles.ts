import { z } from 'zod';
import type { GameId } from '../games/types';
import { MAX_NAME_LENGTH, MAX_PROFILE_FILE_LENGTH, type StakeState } from './snapshot';
import { faceSchema, nameSchema, profileIdSchema, tableIdSchema } from './tables';

/** How a player appears. The first profile's name is empty until they give one. */
export const lookSchema = z.object({
  name: z.string().trim().max(MAX_NAME_LENGTH),
  face: faceSchema.optional(),
});
export type Look = z.output<typeof lookSchema>;
export type Profile = Look & { id: string };

export interface Household {
  /** Oldest first, and never empty. */
  profiles: Profile[];
  /** The id of whoever is playing. */
  current: string;
}

/** Where a player stands in Generals. */
export interface Standing {
  rating: number;
  /** Too few games have been played for the rating to be sure. */
  provisional: boolean;
  games: number;
  /** The rated games against each bot of the ladder, from the bottom. */
  rungs: { bot: string; won: number; lost: number }[];
  /** The bot above the highest that was beaten, or the top one. */
  next: string;
  /** The rated game that is still in play, and would count as lost if another were begun. */
  pending?: { id: string; bot: string };
}

export interface RatedGame {
  id: string;
  startedAt: number;
  bot: string;
  starts: boolean;
  /** `resigned` is by taking help or handing over a seat, and `left` by discarding it or beginning another. */
  ending: 'won' | 'drawn' | 'lost' | 'resigned' | 'left';
  /** After it. */
  rating: number;
  provisional: boolean;
  change: number;
  /** Whether it is in History, to be replayed. */
  kept: boolean;
}

/** What one game means for its player's rating. */
export interface GameStake {
  profile: string;
  state: StakeState;
  /** Until it is, the figures are those of a loss. */
  isDecided: boolean;
  rating: number;
  provisional: boolean;
  change: number;
  /** The opponent in an earlier unfinished game, which counts as lost from the player's first turn in this one. */
  waiting: string | null;
}

/** A game that all won together, or that nobody won, counts only as played. */
export interface Tally {
  played: number;
  won: number;
  lost: number;
}

/** Against a bot, or against another profile. */
export type Rivalry = Tally & { game: GameId; bot?: string; profile?: string };

export interface PlayerRecord {
  totals: Partial<Record<GameId, Tally>>;
  rivalries: Rivalry[];
  /** Oldest first. */
  rated: RatedGame[];
}

export const bestSquareSchema = z.object({ score: z.number(), size: z.int(), headline: z.string() });
export const bestListSchema = z.object({
  title: z.string(),
  entries: z.array(z.string()),
  votes: z.int(),
  /** How many could have voted for it. */
  voters: z.int(),
});

type FromGame<T> = T & { id: string; startedAt: number };

export interface Bests {
  squares: FromGame<z.output<typeof bestSquareSchema>>[];
  lists: FromGame<z.output<typeof bestListSchema>>[];
}

export interface ImportedProfile {
  id: string;
  added: number;
  /** The games that were here already. */
  known: number;
  /** The games and parts that were damaged or missing. */
  unread: number;
}

const oneProfile = z.object({ id: profileIdSchema });
/** Without an id, the current one. */
const anyProfile = oneProfile.partial();

export const profileParams = {
  'profiles.list': z.object({}),
  'profiles.add': lookSchema.extend({ name: nameSchema }),
  'profiles.edit': lookSchema.partial().extend(oneProfile.shape),
  'profiles.switch': oneProfile,
  'profiles.remove': oneProfile,
  'profiles.standing': anyProfile,
  'profiles.record': anyProfile,
  'profiles.bests': anyProfile,
  'profiles.stake': z.object({ table: tableIdSchema }),
  'profiles.export': oneProfile,
  'profiles.import': z.object({ name: z.string().max(300), text: z.string().max(MAX_PROFILE_FILE_LENGTH) }),
};

export interface ProfileReplies {
  'profiles.list': Household;
  /** The new profile becomes the current one. */
  'profiles.add': Household;
  'profiles.edit': Household;
  'profiles.switch': Household;
  /** Its games stay in History. */
  'profiles.remove': Household;
  'profiles.standing': Standing;
  'profiles.record': PlayerRecord;
  'profiles.bests': Bests;
  /** Null for a game that is not rated. */
  'profiles.stake': GameStake | null;
  'profiles.export': string;
  /** Adds the profile or merges it with its copy here, and makes it the current one. */
  'profiles.import': ImportedProfile;
}

export interface ProfileEvents {
  profiles: Household;
  /** This profile's rating changed away from any table, since a rated game was discarded. */
  standing: { id: string };
}

import { z } from 'zod';
import { GAME_IDS } from '../games/types';
import { MATCH_KINDS } from '../remote';
import { tableIdSchema } from './tables';

const table = z.object({ id: tableIdSchema });

/** All that the phone with the remote may ask. Each names the table that the phone saw, so that a double tap acts once. */
export const remoteParams = {
  'remote.choose': z.object({
    game: z.enum(GAME_IDS),
    /** Only the options that set a game's length. Null is the default, and those left out stay as they are. */
    length: z.record(z.string().max(40), z.int().nullable()).default({}),
    /** For Generals. */
    match: z.enum(MATCH_KINDS).optional(),
  }),
  'remote.start': z.object({}),
  'remote.pause': table.extend({ paused: z.boolean() }),
  'remote.moveOn': table.extend({ step: z.string().max(40) }),
  'remote.skip': table,
  'remote.count': table,
  'remote.again': table,
  'remote.lobby': table,
};

export interface RemoteReplies {
  'remote.choose': null;
  /** Built-in bots make up the fewest seats that the game takes. */
  'remote.start': null;
  'remote.pause': null;
  /** `step` is the key of the step that `nextStepOf` offered. */
  'remote.moveOn': null;
  /** Ends the television's scene, or else hurries the bots. */
  'remote.skip': null;
  /** Closes the vote on a finished paper's lead. */
  'remote.count': null;
  'remote.again': null;
  'remote.lobby': null;
}

export interface RemoteEvents {
  /** For the host's screens: the remote wants the ceremony at this table cut short. */
  skip: { id: string };
  /** For the host's screens: the remote has moved the party. Null is the lobby. */
  partyMoved: { from: string | null; to: string | null };
}

import { z } from 'zod';
import { GAME_IDS } from '../games/types';
import { MAX_MUSIC, PACES, THEMES } from '../preferences';
import { MAX_NAME_LENGTH } from './snapshot';
import { setupSchema } from './tables';

const fields = z.object({
  /** Empty until the player gives one. */
  name: z.string().trim().max(MAX_NAME_LENGTH),
  theme: z.enum(THEMES),
  pace: z.enum(PACES),
  sound: z.boolean(),
  /** The party music's volume, from 0 for none. */
  music: z.int().min(0).max(MAX_MUSIC),
  readAloud: z.boolean(),
  tableTalk: z.boolean(),
  family: z.boolean(),
  /** Empty for this computer. */
  ollamaHost: z.string().trim().max(200),
  /** The model at the editor's desk; empty for the built-in editor. */
  judgeModel: z.string().max(200),
  lastSetups: z.partialRecord(z.enum(GAME_IDS), setupSchema),
});
export type Settings = z.output<typeof fields>;

export const settingsChangeSchema = fields.partial();

export const settingsParams = {
  'settings.get': z.object({}),
  'settings.change': settingsChangeSchema,
};

export interface SettingsReplies {
  'settings.get': Settings;
  'settings.change': Settings;
}

export interface SettingsEvents {
  settings: Settings;
}

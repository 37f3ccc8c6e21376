import { z } from 'zod';
import { MAX_NAME_LENGTH } from './snapshot';
import { faceSchema, nameSchema, profileIdSchema } from './tables';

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

const oneProfile = z.object({ id: profileIdSchema });

export const profileParams = {
  'profiles.list': z.object({}),
  'profiles.add': lookSchema.extend({ name: nameSchema }),
  'profiles.edit': lookSchema.partial().extend(oneProfile.shape),
  'profiles.switch': oneProfile,
  'profiles.remove': oneProfile,
};

export interface ProfileReplies {
  'profiles.list': Household;
  /** The new profile becomes the current one. */
  'profiles.add': Household;
  'profiles.edit': Household;
  'profiles.switch': Household;
  /** Its games stay in History. */
  'profiles.remove': Household;
}

export interface ProfileEvents {
  profiles: Household;
}

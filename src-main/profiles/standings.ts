import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import type { Standing } from '@shared/contract/profiles';
import { LADDER } from '@shared/games/generals/ladder';
import { version } from '../../package.json';
import type { Basics } from '../service/service';
import { JsonFile } from '../storage/json-file';
import { standingOf } from './rating';
import type { Results } from './results';

const standingSchema: z.ZodType<Standing> = z.object({
  rating: z.number(),
  provisional: z.boolean(),
  games: z.int(),
  rungs: z.array(z.object({ bot: z.string(), won: z.int(), lost: z.int() })),
  next: z.string(),
  pending: z.object({ id: z.string(), bot: z.string() }).optional(),
});
const schema = z.record(z.string(), z.object({ basis: z.string(), standing: standingSchema }));

/** Gives a profile's standing. The home screen asks at every launch, so History is read only if it has changed. */
export function standings(
  { home, notify }: Basics,
  results: Results,
): (profile: string) => Promise<Standing> {
  const cache = new JsonFile(
    join(home, 'history', 'standings.json'),
    { version: 1, schema, empty: {} },
    notify,
  );
  return async (profile) => {
    const sources = JSON.stringify([version, LADDER, await results.revisionOf(profile)]);
    const basis = createHash('sha256').update(sources).digest('base64');
    const known = cache.read()[profile];
    if (known?.basis === basis) return known.standing;

    const { results: counted, pending } = await results.ledgerOf(profile);
    const standing = {
      ...standingOf(counted),
      ...(pending && { pending: { id: pending.id, bot: pending.bot } }),
    };
    cache.update((others) => ({ ...others, [profile]: { basis, standing } }));
    return standing;
  };
}

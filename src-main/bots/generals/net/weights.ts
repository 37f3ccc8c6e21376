import { readFileSync } from 'node:fs';
import { resourcePath } from '@main/resources';
import type { Rules } from '@shared/games/generals/contract';
import { variantOf } from './features';
import { Network } from './network';

/** One network for the published game, one for every other game of two sides, and one for three. */
export const NETWORK_NAMES = ['published', 'house', 'three'] as const;
export type NetworkName = (typeof NETWORK_NAMES)[number];

/** The general has a refined copy of the first, so that it can improve while the rungs below keep their ratings. */
type WeightsName = NetworkName | 'general';

export const weightsPath = (name: WeightsName): string => resourcePath('generals', `${name}.bin`);

const loaded: Partial<Record<WeightsName, Network>> = {};

export function networkFor(rules: Rules, published: 'published' | 'general' = 'published'): Network {
  const name = rules.sideCount === 3 ? 'three' : variantOf(rules) === 0 ? published : 'house';
  return (loaded[name] ??= new Network(readFileSync(weightsPath(name))));
}

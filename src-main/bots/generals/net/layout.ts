// Where a network keeps things in its WebAssembly memory, in bytes. A weights file is the first part, verbatim.
import { RANK_COUNT } from '../engine/cards';
import { FEATURE_COUNT, MOST_ACTIVE_FEATURES } from './features';

let end = 0;
/** Keeps every part on a cache line of its own. */
const reserve = (bytes: number): number => {
  const start = end;
  end += 64 * Math.ceil(bytes / 64);
  return start;
};

/** The layers' sizes. The kernels need multiples of 32 floats. */
export const SUIT_BYTES = 4 * 96;
export const POOL_BYTES = 4 * 128;
export const HEAD_BYTES = 4 * 64;
/** One logit for each side but the next to move, whose logit is 0. */
export const LOGIT_BYTES = 4 * 2;

export const FEATURE_WEIGHTS = reserve(FEATURE_COUNT * SUIT_BYTES);
export const SUIT_WEIGHTS = reserve((SUIT_BYTES / 4) * POOL_BYTES);
/** Rows for what belongs to no suit: who holds a Paratrooper, the leads held and in reach, and the variant. */
export const HOLDER_WEIGHTS = reserve(16 * 5 * POOL_BYTES);
export const LEAD_WEIGHTS = reserve(5 ** 3 * POOL_BYTES);
export const REACH_WEIGHTS = reserve(5 ** 3 * POOL_BYTES);
export const VARIANT_WEIGHTS = reserve(8 * 3 * POOL_BYTES);
export const HEAD_WEIGHTS = reserve((POOL_BYTES / 4) * HEAD_BYTES);
export const HEAD_BIAS = reserve(HEAD_BYTES);
export const LOGIT_WEIGHTS = reserve((LOGIT_BYTES / 4) * HEAD_BYTES);
export const TRAINED_BYTES = end;
/** By rank: how much keeping it as a Paratrooper adds to the winning chance. */
export const DRAFT_VALUES = reserve(4 * RANK_COUNT);
export const FILE_BYTES = end;

export const FEATURE_LIST_BYTES = 4 * MOST_ACTIVE_FEATURES;
export const FEATURE_LISTS = reserve(4 * FEATURE_LIST_BYTES);
export const SUIT_LAYERS = reserve(4 * SUIT_BYTES);
/** The addresses of the four suits' vectors and of four rows. */
export const POOL_LIST_BYTES = 4 * 8;
export const POOL_LIST = reserve(POOL_LIST_BYTES);
export const POOL_LAYER = reserve(POOL_BYTES);
export const HEAD_LIST = reserve(8);
export const HEAD_LAYER = reserve(HEAD_BYTES);
export const LOGITS = reserve(LOGIT_BYTES);

export const CACHE_SLOTS = 4096;
export const SUIT_CACHE = reserve(CACHE_SLOTS * POOL_BYTES);
export const NETWORK_BYTES = end;

import type { TableSnapshot } from '@shared/contract/snapshot';
import { gameUi } from '../games/registry';

/** A seat's snapshot as the whole room may see it. An open prompt can still be answered from it. */
export function veil(whole: TableSnapshot): TableSnapshot {
  if (whole.viewer === null) return whole;
  const unasked = whole.prompt?.secret ? { prompt: null, draft: null, feedback: null } : {};
  return { ...whole, ...gameUi(whole.game).veil?.(whole), ...unasked };
}

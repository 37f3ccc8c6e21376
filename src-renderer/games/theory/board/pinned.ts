import type { Entry, ListView } from '@shared/games/theory/contract';
import { at } from '@shared/lists';

/** A list read from paper leaves only its secret accomplice and its culprit on the board. */
export function pinnedEntries({ paper, entries, secret, culprit }: ListView, culprits: string[]): Entry[] {
  if (!paper) return entries;
  return [
    ...(secret ? [{ text: secret.text, role: 'accomplice', secret: true } as const] : []),
    ...(culprit === null ? [] : [{ text: at(culprits, culprit), role: 'culprit' } as const]),
  ];
}

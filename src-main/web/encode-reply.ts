import type { Result } from '@shared/result';
import type { Slices } from '../storage/slices';

/** A list, such as a replay of many megabytes, is encoded an item at a time so that others get a turn. */
export function* encodingList(id: number, items: readonly unknown[]): Slices<Buffer> {
  const parts = [Buffer.from(`{"id":${id},"result":{"ok":true,"value":[`)];
  for (const [index, item] of items.entries()) {
    parts.push(Buffer.from(`${index > 0 ? ',' : ''}${JSON.stringify(item)}`));
    yield;
  }
  return Buffer.concat([...parts, Buffer.from(']}}')]);
}

export const encodeReply = (id: number | null, result: Result<unknown>): Buffer =>
  Buffer.from(JSON.stringify({ id, result }));

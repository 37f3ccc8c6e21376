import { computed, type ComputedRef } from 'vue';

/** A `computed` of plain data that stays the same object while it says the same, so that nothing is redrawn for it. */
export function steady<Value>(reckon: () => Value): ComputedRef<Value> {
  return computed<Value>((before) => {
    const now = reckon();
    return before !== undefined && JSON.stringify(before) === JSON.stringify(now) ? before : now;
  });
}

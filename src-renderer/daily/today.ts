import { onScopeDispose, ref, type Ref } from 'vue';
import { localDay, type Day } from '@shared/days';

/** No event tells a page of midnight, a new time zone or a mended clock. */
const LOOK_EVERY_MS = 5000;

export function useToday(): Readonly<Ref<Day>> {
  const today = ref(localDay());
  const timer = setInterval(() => (today.value = localDay()), LOOK_EVERY_MS);
  onScopeDispose(() => clearInterval(timer));
  return today;
}

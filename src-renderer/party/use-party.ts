import { computed, type Ref } from 'vue';

/** Whether guests are playing at this table, which makes the host's screen everyone's. */
export function useIsPartyTable(_tableId: () => string): Readonly<Ref<boolean>> {
  return computed(() => false);
}

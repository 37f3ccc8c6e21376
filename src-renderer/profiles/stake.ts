import { shallowRef, watch, type Ref } from 'vue';
import type { GameStake } from '@shared/contract/profiles';
import { ask } from '../bridge';

/** What a game means for a rating: undefined until the host has answered, and null if nothing. Asked again when `moment` changes. */
export function useStake(
  table: string,
  moment: () => unknown = () => 0,
): Readonly<Ref<GameStake | null | undefined>> {
  const stake = shallowRef<GameStake | null>();
  watch(
    moment,
    async (asked) => {
      const reply = await ask('profiles.stake', { table });
      if (asked === moment()) stake.value = reply.ok ? reply.value : null;
    },
    { immediate: true },
  );
  return stake;
}

import { computed, ref, type Ref } from 'vue';
import { isDesktop, online } from '../bridge';

/** A dead line looks open for much longer than this. */
const PATIENCE_MS = 1500;

export interface UnsentMove {
  /** A move is held up on its way. It will be played as it was made, so nothing more should be done to it. */
  isWaiting: Readonly<Ref<boolean>>;
  follow<T>(sending: Promise<T>): Promise<T>;
}

export function useUnsentMove(): UnsentMove {
  const underWay = ref(0);
  const isSlow = ref(false);
  return {
    isWaiting: computed(() => underWay.value > 0 && (isSlow.value || !online.value)),
    async follow(sending) {
      if (isDesktop) return sending;
      underWay.value++;
      const timer = setTimeout(() => (isSlow.value = true), PATIENCE_MS);
      try {
        return await sending;
      } finally {
        clearTimeout(timer);
        underWay.value--;
        isSlow.value = false;
      }
    },
  };
}

import { ref, type Ref } from 'vue';
import { startQuickPlay } from '../games/launch';
import { gameUi } from '../games/registry';

/** Starts a game of Generals under the published rules, between whoever is playing and one bot. */
export function useChallenge(): { challenge(bot: string): Promise<void>; starting: Ref<boolean> } {
  const starting = ref(false);
  async function challenge(bot: string): Promise<void> {
    starting.value = true;
    await startQuickPlay({ ...gameUi('generals'), quickPlay: [bot] });
    starting.value = false;
  }
  return { challenge, starting };
}

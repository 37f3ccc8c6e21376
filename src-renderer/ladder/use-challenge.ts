import { ref, type Ref } from 'vue';
import { attempt } from '../bridge';
import { openTable, startQuickPlay } from '../games/launch';
import { gameUi } from '../games/registry';

/**
 * Starts a game of Generals under the published rules, between whoever is playing and one bot. If their rated game is
 * unfinished it goes back to that, which a new one would forfeit.
 */
export function useChallenge(): { challenge(bot: string): Promise<void>; starting: Ref<boolean> } {
  const starting = ref(false);
  async function challenge(bot: string): Promise<void> {
    starting.value = true;
    const pending = (await attempt('profiles.standing', {}))?.pending;
    if (pending?.bot === bot) await openTable(pending);
    else await startQuickPlay({ ...gameUi('generals'), quickPlay: [bot] });
    starting.value = false;
  }
  return { challenge, starting };
}

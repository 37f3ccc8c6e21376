import { defineStore } from 'pinia';
import { ref } from 'vue';
import type { GameId } from '@shared/games/types';

export type DialogName = 'rules' | 'settings' | 'about';

/** The dialogs that can be opened from anywhere. */
export const useDialogs = defineStore('dialogs', () => {
  const shown = ref<DialogName | null>(null);
  /** The game whose rules open first: the one last on screen. */
  const game = ref<GameId>('generals');

  function showRules(of: GameId = game.value): void {
    game.value = of;
    shown.value = 'rules';
  }

  /** Settings opens at its part on models, which a small window hides. */
  const wantsModels = ref(false);

  function showModels(): void {
    wantsModels.value = true;
    shown.value = 'settings';
  }

  return { shown, game, wantsModels, showRules, showModels };
});

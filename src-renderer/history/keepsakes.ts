import { defineAsyncComponent, type Component } from 'vue';
import { GAME_IDS, type GameId } from '@shared/games/types';

const files = import.meta.glob<Component>('../games/*/Keepsake.vue', { import: 'default' });

/** A game joins the scrapbook by having a `Keepsake.vue`, which gets a finished game's `id` and public `view`. */
export const KEEPSAKES = new Map<GameId, Component>(
  GAME_IDS.flatMap((id) => {
    const load = files[`../games/${id}/Keepsake.vue`];
    return load ? [[id, defineAsyncComponent(load)] as const] : [];
  }),
);

import type { Ref } from 'vue';
import type { DesktopApi } from '@shared/contract/ipc';

/** A way to reach the host. */
export interface Transport extends Pick<DesktopApi, 'request' | 'listen'> {
  /** False while a lost connection is being made again. */
  online: Readonly<Ref<boolean>>;
}

declare global {
  interface Window {
    spareSeat?: DesktopApi;
  }
}

/** The refusals for answering a prompt that is no longer open. */
export const MOVED_ON: readonly string[] = ['stale', 'out-of-turn', 'game-over'];

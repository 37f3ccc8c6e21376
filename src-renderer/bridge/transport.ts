import type { Ref } from 'vue';
import type { DesktopApi } from '@shared/contract/ipc';

/**
 * `retrying` becomes `unreachable` after a while, and both go on trying. The rest do not: `refused` is a token that
 * is no longer good, `ended` a party that is over, and `elsewhere` a tab that made way for another.
 */
export type Link = 'up' | 'retrying' | 'unreachable' | 'refused' | 'ended' | 'elsewhere';

/** A way to reach the host. */
export interface Transport extends Pick<DesktopApi, 'request' | 'listen'> {
  link: Readonly<Ref<Link>>;
  /** Makes a new connection now, and settles when that has worked or failed. */
  reconnect(): Promise<void>;
}

declare global {
  interface Window {
    spareSeat?: DesktopApi;
  }
}

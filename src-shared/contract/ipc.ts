import type { Result } from '../result';
import type { HostEvent } from './index';

export const REQUEST_CHANNEL = 'spare-seat:request';
export const EVENT_CHANNEL = 'spare-seat:event';

/** What the preload script puts on `window.spareSeat`. */
export interface DesktopApi {
  request(name: string, params: unknown): Promise<Result<unknown>>;
  listen(listener: (event: HostEvent) => void): void;
  zoomFactor(): number;
}

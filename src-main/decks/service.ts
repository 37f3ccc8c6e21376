import type { Basics, Service } from '../host/service';
import { Dealer } from './dealer';

export function deckService({ home, notify }: Basics): Service & { dealer: Dealer } {
  return { handlers: {}, dealer: new Dealer(home, notify) };
}

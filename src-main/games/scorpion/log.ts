import { cardWork } from '@shared/games/scorpion/works';
import type { Seat, Viewer } from '@shared/games/types';
import { at } from '@shared/lists';
import { scorpionLog } from '@shared/text/scorpion';
import type { Telling } from '../game';
import { latest } from './stack';
import type { Event, State } from './state';

type AuthorOf = (seat: Seat, work: string) => string;

function sentence(event: Event, name: string, authorOf: AuthorOf): string {
  switch (event.type) {
    case 'placed':
    case 'moved':
    case 'renamed':
      return scorpionLog[event.type](name, event.card, event.headlines);
    case 'removed':
    case 'tookBack':
      return scorpionLog[event.type](name, event.card);
    case 'told':
      return scorpionLog.told(name, event.headline, event.story);
    case 'assisted':
      return scorpionLog.assisted(name, authorOf(event.setUp.by, cardWork(event.setUp.id)), event.headline);
    case 'setAside':
      return scorpionLog.setAside(name);
    case 'finished':
      return scorpionLog.finished;
    default:
      return scorpionLog[event.type](name, event.headline);
  }
}

export function log(
  { options, events }: State,
  _viewer: Viewer,
  names: readonly string[],
  telling?: Telling<State>,
): string[] {
  const fresh = latest(events, events.size - (telling?.since.events.size ?? 0));
  const authorOf: AuthorOf = (seat, work) => telling?.authorOf?.(seat, work) ?? at(names, seat);
  const lines = fresh.map((event) => sentence(event, at(names, event.seat), authorOf));
  return telling ? lines : [scorpionLog.opened(options.size), ...lines];
}

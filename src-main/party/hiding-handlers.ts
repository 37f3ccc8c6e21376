import { accept, type Result } from '@shared/result';
import { oneAtATime } from '../service/one-at-a-time';
import type { Handlers } from '../service/service';
import { atCurrentParty } from './at-party';
import type { LiveParty } from './live-party';

/** What the host keeps off the screens. */
export function hidingHandlers(current: () => LiveParty | null): Handlers {
  /** An undo must not overtake a name that is still being taken out of earlier games. */
  const inTurn = oneAtATime();
  const atParty = <T>(work: (live: LiveParty) => Result<T> | Promise<Result<T>>): Promise<Result<T>> =>
    inTurn(async () => atCurrentParty(current)(work));

  return {
    'party.hideable': () => atParty(({ hiding }) => accept(hiding.hideable())),
    'party.hideLine': ({ line }) => atParty(({ hiding }) => hiding.hideLine(line)),
    'party.hideName': ({ name }) => atParty(({ hiding }) => hiding.hideName(name)),
    'party.unhide': () => atParty(({ hiding }) => hiding.undo()),
    'party.hideCode': ({ hidden }) =>
      atParty((live) => {
        live.party.record.codeHidden = hidden;
        live.publish();
        return accept(null);
      }),
  };
}

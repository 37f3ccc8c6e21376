import { refuse, type Refused } from '@shared/result';
import { partyText } from '@shared/text/party';
import type { LiveParty } from './live-party';

/** Does the host's work on the party that is on, and refuses it where there is none. */
export const atCurrentParty =
  (current: () => LiveParty | null) =>
  <Outcome>(work: (live: LiveParty) => Outcome): Outcome | Refused => {
    const live = current();
    return live ? work(live) : refuse('no-party', partyText.noParty);
  };

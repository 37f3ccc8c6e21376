import { accept, refuse, type Result } from '@shared/result';
import { partyText } from '@shared/text/party';
import type { Handlers } from '../service/service';
import { atCurrentParty } from './at-party';
import type { Guest } from './record';
import { newCode } from './room-code';
import type { LiveParty } from './live-party';

/** What the host does with a party that is on. */
export function hostHandlers(current: () => LiveParty | null): Handlers {
  const atParty = atCurrentParty(current);

  const change = (work: (live: LiveParty) => unknown): Result<null> =>
    atParty((live) => {
      work(live);
      live.publish();
      return accept(null);
    });

  const withGuest = (name: string, work: (live: LiveParty, guest: Guest) => Result<null>): Result<null> =>
    atParty((live) => {
      const guest = live.party.record.guests.find((candidate) => candidate.name === name);
      return guest ? work(live, guest) : refuse('no-such-guest', partyText.noSuchGuest(name));
    });

  return {
    'party.plan': (plan) => atParty(({ party }) => party.propose(plan)),
    'party.start': async () => {
      const party = atParty((live) => accept(live.party));
      const dealt = party.ok ? await party.value.deal() : party;
      if (!dealt.ok) return dealt;
      // The party may have ended during the deal.
      const moved = atParty((live) => live.party.moveTo(dealt.value));
      return moved.ok ? accept({ id: dealt.value }) : moved;
    },
    'party.gather': () => change(({ party }) => party.gather()),
    'party.give': ({ name, seat }) => withGuest(name, ({ party }, guest) => party.give(guest, seat)),
    'party.decline': ({ name }) => withGuest(name, ({ party }, guest) => change(() => party.decline(guest))),
    'party.remove': ({ name }) => withGuest(name, (live, guest) => live.dismiss(guest, 'removed')),
    'party.wait': ({ seat }) => change(({ views }) => views.absences.waitLonger(seat)),
    'party.address': ({ address }) => change(({ party }) => (party.record.address = address)),
    'party.count': () => change(({ audience }) => audience.count()),
    'party.lendRemote': ({ name }) =>
      name === null
        ? change(({ party }) => party.lendRemote(null))
        : withGuest(name, ({ party }, guest) => change(() => party.lendRemote(guest))),
    'party.newCode': () => change(({ party }) => (party.record.code = newCode())),
  };
}

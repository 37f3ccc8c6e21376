import { accept, refuse, type Result } from '@shared/result';
import { partyText } from '@shared/text/party';
import type { Handlers } from '../service/service';
import type { Guest } from './record';
import { newCode } from './room-code';
import type { Venue } from './venue';

/** What the host does with a party that is on. */
export function hostHandlers(current: () => Venue | null): Handlers {
  function atParty<T>(work: (venue: Venue) => Result<T>): Result<T> {
    const venue = current();
    return venue ? work(venue) : refuse('no-party', partyText.noParty);
  }

  const change = (work: (venue: Venue) => unknown): Result<null> =>
    atParty((venue) => {
      work(venue);
      venue.publish();
      return accept(null);
    });

  const withGuest = (name: string, work: (venue: Venue, guest: Guest) => Result<null>): Result<null> =>
    atParty((venue) => {
      const guest = venue.party.record.guests.find((candidate) => candidate.name === name);
      return guest ? work(venue, guest) : refuse('no-such-guest', partyText.noSuchGuest(name));
    });

  return {
    'party.plan': (plan) => change(({ party }) => party.plan(plan)),
    'party.start': async () => {
      const party = atParty((venue) => accept(venue.party));
      const dealt = party.ok ? await party.value.deal() : party;
      if (!dealt.ok) return dealt;
      // The party may have ended during the deal.
      const moved = atParty((venue) => venue.party.moveTo(dealt.value));
      return moved.ok ? accept({ id: dealt.value }) : moved;
    },
    'party.gather': () => change(({ party }) => party.gather()),
    'party.give': ({ name, seat }) => withGuest(name, ({ party }, guest) => party.give(guest, seat)),
    'party.decline': ({ name }) =>
      withGuest(name, ({ party }, guest) => change(() => party.ask(guest, null))),
    'party.remove': ({ name }) => withGuest(name, (venue, guest) => venue.dismiss(guest, 'removed')),
    'party.wait': ({ seat }) => change(({ absences }) => absences.waitLonger(seat)),
    'party.address': ({ address }) => change(({ party }) => (party.record.address = address)),
    'party.newCode': () => change(({ party }) => (party.record.code = newCode())),
  };
}

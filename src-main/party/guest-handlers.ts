import { accept, refuse, type Result } from '@shared/result';
import { hostText } from '@shared/text/host';
import { partyText } from '@shared/text/party';
import type { Caller, Handlers } from '../service/service';
import type { Visitor } from './door';
import type { Guest } from './record';
import type { Venue } from './venue';

const done = accept(null);
const guestsOnly = refuse('guests-only', partyText.guestsOnly);

/** What a phone asks of the party. */
export function guestHandlers(current: () => Venue | null): Handlers {
  function asVisitor<T>(caller: Caller, work: (venue: Venue, visitor: Visitor) => Result<T>): Result<T> {
    const venue = current();
    const visitor = venue?.door.visitors.get(caller);
    return venue && visitor ? work(venue, visitor) : guestsOnly;
  }

  const asGuest = (caller: Caller, work: (venue: Venue, guest: Guest) => Result<null>): Result<null> =>
    asVisitor(caller, (venue, { guest }) => (guest ? work(venue, guest) : guestsOnly));

  return {
    'party.me': (_params, caller) =>
      asVisitor(caller, (venue, visitor) => accept(venue.guestStatus(visitor))),
    'party.join': ({ code, name, nonce }, caller) =>
      asVisitor(caller, (venue, visitor) => {
        const earlier = nonce === undefined ? undefined : venue.joins.get(nonce);
        if (visitor.guest && visitor.guest !== earlier?.guest)
          return refuse('joined', partyText.alreadyJoined);
        const allowed = venue.codeCheck.check(code, venue.party.record.code, visitor.from);
        if (!allowed.ok) return allowed;
        const joined = earlier ? accept(earlier) : venue.party.join(name);
        if (!joined.ok) return joined;
        if (nonce !== undefined) venue.joins.set(nonce, joined.value);
        if (!visitor.guest) venue.door.identify(visitor, joined.value.guest);
        venue.publish();
        venue.greet(visitor);
        return accept({ token: joined.value.token });
      }),
    'party.ask': ({ seat }, caller) =>
      asGuest(caller, (venue, guest) => {
        if (guest.seat !== null) return refuse('seated', partyText.alreadySeated(guest.name));
        if (seat !== null && !venue.openSeats().includes(seat))
          return refuse('seat-taken', partyText.seatTaken);
        venue.party.ask(guest, seat);
        return done;
      }),
    'party.reclaim': (_params, caller) =>
      asGuest(caller, ({ party }, guest) =>
        guest.seat === null ? refuse('not-your-seat', hostText.notYourSeat) : party.give(guest, guest.seat),
      ),
    'party.sitOut': ({ watching }, caller) =>
      asGuest(caller, ({ party }, guest) => {
        party.sitOut(guest, watching);
        return done;
      }),
    'party.leave': (_params, caller) => asGuest(caller, (venue, guest) => venue.dismiss(guest, 'outside')),
  };
}

import { accept, refuse, type Result } from '@shared/result';
import { hostText } from '@shared/text/host';
import { partyText } from '@shared/text/party';
import type { Caller, Handlers } from '../service/service';
import type { Visitor } from './door';
import type { Guest } from './record';
import type { LiveParty } from './live-party';

const done = accept(null);
const guestsOnly = refuse('guests-only', partyText.guestsOnly);

/** What a phone asks of the party. */
export function guestHandlers(current: () => LiveParty | null): Handlers {
  function asVisitor<T>(caller: Caller, work: (live: LiveParty, visitor: Visitor) => Result<T>): Result<T> {
    const live = current();
    const visitor = live?.door.visitors.get(caller);
    return live && visitor ? work(live, visitor) : guestsOnly;
  }

  const asGuest = <T>(caller: Caller, work: (live: LiveParty, guest: Guest) => Result<T>): Result<T> =>
    asVisitor(caller, (live, { guest }) => (guest ? work(live, guest) : guestsOnly));

  return {
    'party.me': (_params, caller) =>
      asVisitor(caller, (live, visitor) => accept(live.views.forPhone(visitor) ?? visitor.outside)),
    'party.join': ({ code, name, nonce }, caller) =>
      asVisitor(caller, (live, visitor) => {
        const earlier = nonce === undefined ? undefined : live.joins.get(nonce);
        if (visitor.guest && visitor.guest !== earlier?.guest)
          return refuse('joined', partyText.alreadyJoined);
        const allowed = live.codeCheck.check(code, live.party.record.code, visitor.from);
        if (!allowed.ok) return allowed;
        const joined = earlier ? accept(earlier) : live.join(name);
        if (!joined.ok) return joined;
        if (nonce !== undefined) live.joins.set(nonce, joined.value);
        if (!visitor.guest) live.door.identify(visitor, joined.value.guest);
        live.party.refit();
        return accept({ token: joined.value.token });
      }),
    'party.ask': ({ seat }, caller) =>
      asGuest(caller, (live, guest) => {
        if (guest.seat !== null) return refuse('seated', partyText.alreadySeated(guest.name));
        if (seat !== null && !live.views.openSeats().includes(seat))
          return refuse('seat-taken', partyText.seatTaken);
        live.party.ask(guest, seat);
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
    'party.face': ({ face }, caller) =>
      asGuest(caller, ({ party }, guest) => {
        guest.face = face;
        party.refit();
        return done;
      }),
    'party.pick': (pick, caller) =>
      asGuest(caller, (live, guest) => {
        const picked = live.audience.pick(guest, pick);
        if (picked.ok) live.later.soon();
        return picked;
      }),
    'party.react': ({ reaction }, caller) =>
      asGuest(caller, ({ reactions }, guest) => accept(reactions.add(guest, reaction))),
    'party.leave': (_params, caller) => asGuest(caller, (live, guest) => live.dismiss(guest, 'left')),
  };
}

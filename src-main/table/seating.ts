import type { Authors, Occupant } from '@shared/contract/snapshot';
import type { Seat } from '@shared/games/types';
import { at } from '@shared/lists';

const profileOf = (occupant: Occupant) => (occupant.kind === 'person' ? occupant.profile : undefined);

/** A seat that says nothing of profiles may be anybody's. */
const mayBeOnePerson = (...both: Occupant[]): boolean =>
  new Set(both.map(profileOf).filter((profile) => profile !== undefined)).size < 2;

/** Whether the same player would go on. A person may change their name, or move to a phone. */
export const playsAlike = (one: Occupant, other: Occupant): boolean =>
  one.kind === 'bot' && other.kind === 'bot'
    ? one.bot === other.bot && one.model === other.model
    : one.kind !== 'bot' && other.kind !== 'bot' && mayBeOnePerson(one, other);

/** By seat, a bot's id, or null for a person. */
export const companyOf = (occupants: readonly Occupant[]): (string | null)[] =>
  occupants.map((occupant) => (occupant.kind === 'bot' ? occupant.bot : null));

const isOwnBot = (occupant: Occupant): boolean => occupant.kind === 'bot' && occupant.keeps === undefined;

/** Who sits where, and who made each seat's pieces of work. */
export class Seating {
  private readonly ownBots: (Occupant | null)[];
  private readonly changedHands = new Set<Seat>();
  /** By seat. A piece that was made again has each of its makers, so that an undo finds the earlier one. */
  private readonly makers: Map<string, Occupant[]>[];

  /** `occupants` is replaced and never changed, so that a move can keep the seating that it was made in. */
  constructor(public occupants: readonly Occupant[]) {
    this.ownBots = occupants.map((occupant) => (isOwnBot(occupant) ? occupant : null));
    this.makers = occupants.map(() => new Map());
  }

  give(seat: Seat, occupant: Occupant): void {
    this.occupants = this.occupants.with(seat, occupant);
    this.changedHands.add(seat);
    if (isOwnBot(occupant)) this.ownBots[seat] = occupant;
  }

  formerBotOf(seat: Seat): Occupant | null {
    return isOwnBot(at(this.occupants, seat)) ? null : (this.ownBots[seat] ?? null);
  }

  credit(seat: Seat, work: readonly string[]): void {
    const makers = at(this.makers, seat);
    for (const piece of work) {
      if (!makers.has(piece)) makers.set(piece, []);
      makers.get(piece)?.push(at(this.occupants, seat));
    }
  }

  withdraw(seat: Seat, work: readonly string[]): void {
    const makers = at(this.makers, seat);
    for (const piece of work) {
      makers.get(piece)?.pop();
      if (makers.get(piece)?.length === 0) makers.delete(piece);
    }
  }

  authorOf(seat: Seat, piece: string): Occupant | undefined {
    return this.makers[seat]?.get(piece)?.at(-1);
  }

  /** Empty for a seat that never changed hands. */
  authorsOf(seat: Seat): Authors {
    if (!this.changedHands.has(seat)) return {};
    const pieces = [...at(this.makers, seat)];
    return Object.fromEntries(pieces.map(([piece, makers]) => [piece, at(makers, makers.length - 1)]));
  }
}

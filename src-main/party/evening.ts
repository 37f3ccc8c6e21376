import type { Poll } from '@shared/audience';
import type { HostEvent } from '@shared/contract';
import type { Occupant, TableSnapshot } from '@shared/contract/snapshot';
import type { EveningGame } from '@shared/evening';
import { highlightsOf } from '@shared/games/highlights';
import type { Audience } from './audience';
import type { Door, Visitor } from './door';
import { occupantOf } from './faces';
import type { Party } from './party';

/** The score is of the latest so many games. */
export const EVENING_GAMES = 100;

/** Keeps each game that the party finishes in its record, and tells every screen. */
export class EveningKeeper {
  /** A game that was over before the party came to it is no part of the evening. */
  private seenInPlay: string | null = null;
  /** The finished game at the table as it will be kept if the party leaves now, with any open vote counted. */
  private onLeaving: EveningGame | null = null;
  private lastForHosts = '[]';
  private readonly lastForPhone = new WeakMap<Visitor, string>();

  constructor(
    private readonly party: Party,
    private readonly audience: Audience,
    private readonly door: Door,
    private readonly tellHosts: (event: HostEvent) => void,
  ) {}

  /** Called before the record is saved. */
  update(): void {
    const { table, record } = this.party;
    if (this.onLeaving?.id !== table?.id) this.leaveTable();
    if (!table) return;
    if (!table.timeline.outcome) return void (this.seenInPlay = table.id);
    const known = record.evening.find(({ id }) => id === table.id);
    if (!known && this.seenInPlay !== table.id) return;
    const [snapshot, endedAt] = [table.snapshot(null), known?.endedAt ?? Date.now()];
    this.keep(this.gameOf(snapshot, this.audience.polls, endedAt));
    this.onLeaving = this.gameOf(snapshot, this.audience.results(), endedAt);
  }

  leaveTable(): void {
    if (this.onLeaving) this.keep(this.onLeaving);
    this.onLeaving = null;
  }

  announce(): void {
    const event = { event: 'evening', data: this.party.record.evening } as const;
    const now = JSON.stringify(event.data);
    if (now !== this.lastForHosts) this.tellHosts(event);
    // The same string each time, so that sixty comparisons cost nothing.
    const key = (this.lastForHosts = now === this.lastForHosts ? this.lastForHosts : now);
    for (const visitor of this.door.visitors.values()) {
      if (!visitor.guest || (this.lastForPhone.get(visitor) ?? '[]') === key) continue;
      this.lastForPhone.set(visitor, key);
      visitor.channel.send(event);
    }
  }

  private keep(game: EveningGame): void {
    const { record } = this.party;
    const index = record.evening.findIndex(({ id }) => id === game.id);
    record.evening =
      index < 0 ? [...record.evening, game].slice(-EVENING_GAMES) : record.evening.with(index, game);
  }

  private gameOf(snapshot: TableSnapshot, polls: readonly Poll[], endedAt: number): EveningGame {
    const { id, game, seats, outcome } = snapshot;
    const players = seats.map(({ occupant }) => this.creditFor(occupant));
    const isPlayer = (name: string): boolean => players.some((player) => player.name === name);
    const seers = [...new Set(polls.flatMap(({ right }) => right))].filter((name) => !isPlayer(name));
    return {
      id,
      game,
      endedAt,
      players,
      winners: game === 'scorpion' ? [] : players.filter((_player, seat) => outcome?.winners.includes(seat)),
      highlights: highlightsOf(snapshot, polls).map((highlight) => ({
        ...highlight,
        by: highlight.by.map((occupant) => this.creditFor(occupant)).filter(isFirstOfName),
      })),
      seers: seers.map((name) => this.guestCalled(name)),
    };
  }

  /** What a bot does in a seat that it keeps for a guest counts for the guest. */
  private creditFor(occupant: Occupant): Occupant {
    return occupant.kind === 'bot' && occupant.keeps ? this.guestCalled(occupant.keeps) : occupant;
  }

  private guestCalled(name: string): Occupant {
    const guest = this.party.record.guests.find((one) => one.name === name);
    return guest ? occupantOf(guest) : { kind: 'guest', name };
  }
}

const isFirstOfName = ({ name }: Occupant, index: number, all: Occupant[]): boolean =>
  all.findIndex((other) => other.name === name) === index;

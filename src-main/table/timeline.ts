import type { Occupant, Source } from '@shared/contract/snapshot';
import type { Outcome, Prompt, Seat } from '@shared/games/types';
import { at, range } from '@shared/lists';
import { accept, messageOf, refuse, type Result } from '@shared/result';
import { hostText } from '@shared/text/host';
import { parse } from '@shared/validation';
import { replayedChance } from '../games/chance';
import type { Chance, Game } from '../games/game';
import { games } from '../games/registry';
import type { TableEvent, TableHeader, TableRecord } from '../storage/table-format';

export type MoveEvent = Extract<TableEvent, { type: 'move' | 'timeout' }>;

export interface OpenPrompt extends Prompt {
  id: number;
}

export interface Move {
  event: MoveEvent;
  /** The kind of prompt that it answered. */
  kind: string;
}

/** The rules trust their input, and a damaged save can hold a draw or a card that makes them throw. */
function orDamaged<T>(work: () => Result<T>): Result<T> {
  try {
    return work();
  } catch (error) {
    return refuse('damaged', messageOf(error));
  }
}

/** A table's log, folded into positions. It does no I/O, so a replayed save and a live game run the same code. */
export class Timeline {
  readonly occupants: Occupant[];
  readonly moves: Move[] = [];
  practice: boolean;
  /** Counts undone events too, so an id taken from it is never reused. */
  eventCount = 0;
  private readonly states: unknown[];
  private readonly prompts: (OpenPrompt | null)[] = [];
  private readonly asked: Record<string, number>[] = [];

  private constructor(
    readonly game: Game,
    readonly header: TableHeader,
    first: unknown,
  ) {
    this.occupants = [...header.occupants];
    this.practice = header.practice;
    this.states = [first];
    this.reopenPrompts(() => true);
  }

  /** Sets the game up, with fresh luck or with what the header recorded. */
  static begin(header: TableHeader, chance: Chance = replayedChance(header.dealt)): Result<Timeline> {
    const game = games[header.game];
    const seatCount = header.occupants.length;
    const { min, max } = game.seats;
    if (seatCount < min || seatCount > max) return refuse('seat-count', hostText.seatCount(min, max));
    const options = parse(game.schemas.options, header.options);
    if (!options.ok) return options;
    const first = game.setup({ seatCount, options: options.value, stock: header.stock }, chance);
    return first.ok ? accept(new Timeline(game, header, first.value)) : first;
  }

  /** Stops before the first event that could not have happened; `eventCount` tells how far it got. */
  static replay({ header, events }: TableRecord): Result<Timeline> {
    const begun = orDamaged(() => Timeline.begin(header));
    if (!begun.ok) return refuse('damaged', hostText.damagedOpening(begun.error.message));
    for (const event of events) {
      const commit = orDamaged(() => begun.value.prepare(event));
      if (!commit.ok) break;
      commit.value();
    }
    return begun;
  }

  get seats(): Seat[] {
    return range(this.occupants.length);
  }

  get step(): number {
    return this.moves.length;
  }

  get state(): unknown {
    return this.stateAt(this.step);
  }

  get outcome(): Outcome | null {
    return this.game.outcome(this.state);
  }

  get names(): string[] {
    return this.occupants.map((occupant) => occupant.name);
  }

  stateAt(step: number): unknown {
    return at(this.states, step);
  }

  promptOf(seat: Seat): OpenPrompt | null {
    return this.prompts[seat] ?? null;
  }

  askedBy(seat: Seat): Record<string, number> {
    return this.asked[seat] ?? {};
  }

  sourcesOf(seat: Seat): Record<string, Source> {
    const sources: Record<string, Source> = {};
    for (const { event, kind } of this.moves) {
      if (event.seat !== seat) continue;
      // Deleting first also keeps the latest answer last.
      delete sources[kind];
      if (event.type === 'move' && event.source) sources[kind] = event.source;
    }
    return sources;
  }

  /** Checks an event and returns the function that makes it happen, so that it can be saved in between. */
  prepare(event: TableEvent, chance?: Chance): Result<() => void> {
    if ('seat' in event && event.seat >= this.occupants.length)
      return refuse('no-such-seat', hostText.noSuchSeat);
    const change = this.changeFor(event, chance);
    if (!change.ok) return change;
    return accept(() => {
      this.eventCount++;
      change.value();
    });
  }

  private changeFor(event: TableEvent, chance?: Chance): Result<() => void> {
    switch (event.type) {
      case 'move':
      case 'timeout':
        return this.move(event, chance ?? replayedChance(event.dealt));
      case 'undo':
        if (event.step >= this.step) return refuse('nothing-to-undo', hostText.nothingToUndo);
        return accept(() => {
          this.moves.length = event.step;
          this.states.length = event.step + 1;
          this.practice = true;
          this.reopenPrompts(() => true);
        });
      case 'seat':
        return accept(() => (this.occupants[event.seat] = event.occupant));
      case 'advice':
        return accept(() => {
          const asked = this.askedBy(event.seat);
          this.asked[event.seat] = { ...asked, [event.topic]: (asked[event.topic] ?? 0) + 1 };
          this.practice ||= event.practice;
        });
    }
  }

  private move(event: MoveEvent, chance: Chance): Result<() => void> {
    const prompt = this.promptOf(event.seat);
    if (!prompt) return refuse('out-of-turn', hostText.notYourTurn);
    const next = this.stateAfter(event, chance);
    if (!next.ok) return next;
    return accept(() => {
      this.moves.push({ event, kind: prompt.kind });
      this.states.push(next.value);
      this.reopenPrompts((seat) => seat === event.seat);
    });
  }

  private stateAfter(event: MoveEvent, chance: Chance): Result<unknown> {
    const { game, state } = this;
    if (event.type === 'move') {
      const action = parse(game.schemas.action, event.action);
      return action.ok ? game.apply(state, event.seat, action.value, chance) : action;
    }
    if (!game.timing?.hurry(state)) return refuse('stale', hostText.stale);
    const draft = parse(game.schemas.draft.nullable(), event.draft);
    return draft.ok ? accept(game.timing.expire(state, event.seat, draft.value, chance)) : draft;
  }

  /** A prompt keeps its id while others act, so that simultaneous answers all count. */
  private reopenPrompts(isSpent: (seat: Seat) => boolean): void {
    for (const seat of this.seats) {
      const before = this.promptOf(seat);
      const now = this.game.prompt(this.state, seat);
      const kept = before && now && !isSpent(seat) && before.kind === now.kind && before.due === now.due;
      this.prompts[seat] = now && { ...now, id: kept ? before.id : this.eventCount };
      if (!kept) this.asked[seat] = {};
    }
  }
}

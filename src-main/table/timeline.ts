import type { Occupant, Source } from '@shared/contract/snapshot';
import type { Outcome, Prompt, Seat } from '@shared/games/types';
import { at, range } from '@shared/lists';
import { accept, messageOf, refuse, type Result } from '@shared/result';
import { hostText } from '@shared/text/host';
import { parse } from '@shared/validation';
import { replayedChance } from '../games/chance';
import type { Chance, Game, ReadText } from '../games/game';
import { games } from '../games/registry';
import { atOnce, type Slices } from '../storage/slices';
import type { TableEvent, TableHeader, TableRecord } from '../storage/table-format';
import { Kept } from './kept';
import { liveReading, savedReading, version1Reading } from './readings';
import { Seating } from './seating';
import { upgradeEvent, upgradeHeader } from './upgrade';

export type MoveEvent = Extract<TableEvent, { type: 'move' | 'timeout' }>;

export interface OpenPrompt extends Prompt {
  id: number;
}

type Sources = Record<string, Source>;

export interface Move {
  event: MoveEvent;
  promptId: number;
  /** Who sat where when it was made. */
  occupants: readonly Occupant[];
  work: string[];
  /** How many lines the log had before it. */
  firstLine: number;
  /** By seat, once it was made. */
  sources: readonly Sources[];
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
  readonly seating: Seating;
  /** Undone ones too. */
  readonly events: TableEvent[] = [];
  readonly moves: Move[] = [];
  readonly kept = new Kept();
  /** The public log. Each line is written once, with the names of that moment. */
  readonly lines: string[];
  practice: boolean;
  private readonly states: unknown[];
  /** The positions that were left by an undo, and so have been seen. */
  private readonly undone: unknown[] = [];
  private readonly prompts: (OpenPrompt | null)[] = [];
  private readonly asked: Record<string, number>[] = [];

  private constructor(
    readonly game: Game,
    readonly header: TableHeader,
    first: unknown,
  ) {
    this.seating = new Seating(header.occupants);
    this.practice = header.practice;
    this.states = [first];
    this.lines = game.log(first, null, this.names);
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

  /**
   * Stops before the first event that could not have happened; `eventCount` tells how far it got.
   * Whatever the record's version, the timeline's header and events are of the current one.
   */
  static *replaying({ header, events }: TableRecord): Slices<Result<Timeline>> {
    const isOld = header.version === 1;
    const begun = orDamaged(() => Timeline.begin(isOld ? upgradeHeader(header) : header));
    if (!begun.ok) return refuse('damaged', hostText.damagedOpening(begun.error.message));
    const timeline = begun.value;
    for (const saved of events) {
      const event = isOld ? upgradeEvent(saved, timeline.occupants) : saved;
      const commit = orDamaged(() =>
        timeline.prepare(event, undefined, isOld ? version1Reading : savedReading),
      );
      if (!commit.ok) break;
      commit.value();
      yield;
    }
    return begun;
  }

  static replay(record: TableRecord): Result<Timeline> {
    return atOnce(Timeline.replaying(record));
  }

  get record(): TableRecord {
    return { header: this.header, events: this.events };
  }

  get eventCount(): number {
    return this.events.length;
  }

  /** Leaves out a model's work, whose timing must not change a seeded game. An id taken from it is never reused. */
  get playCount(): number {
    return this.eventCount - this.kept.size;
  }

  get occupants(): readonly Occupant[] {
    return this.seating.occupants;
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

  /** Whether a person's move closed this prompt, and not a clock or a bot that took the seat. */
  wasAnswered(seat: Seat, promptId: number): boolean {
    const move = this.moves.findLast(({ event }) => event.seat === seat);
    return (
      move?.promptId === promptId && move.event.type === 'move' && at(move.occupants, seat).kind !== 'bot'
    );
  }

  /** Whether going back to this step only mends a misclick. */
  mendsTo(step: number): boolean {
    const seen = [...this.undone, this.state];
    return (
      !this.outcome && (this.game.mends?.(this.stateAt(step), at(this.moves, step).event.seat, seen) ?? false)
    );
  }

  askedBy(seat: Seat): Record<string, number> {
    return this.asked[seat] ?? {};
  }

  sourcesOf(seat: Seat): Sources {
    return this.moves.at(-1)?.sources[seat] ?? {};
  }

  /**
   * Checks an event and returns the function that makes it happen, so that it can be saved in between.
   * A new move comes with `chance`, and its event is filled in with what the rules accepted.
   */
  prepare(
    event: TableEvent,
    chance?: Chance,
    reading = chance ? liveReading : savedReading,
  ): Result<() => void> {
    if ('seat' in event && event.seat >= this.occupants.length)
      return refuse('no-such-seat', hostText.noSuchSeat);
    const change =
      'dealt' in event
        ? this.move(event, chance ?? replayedChance(event.dealt), reading(event))
        : this.changeFor(event);
    if (!change.ok) return change;
    return accept(() => {
      this.events.push(event);
      change.value();
    });
  }

  private changeFor(event: Exclude<TableEvent, MoveEvent>): Result<() => void> {
    switch (event.type) {
      case 'undo':
        if (event.step >= this.step) return refuse('nothing-to-undo', hostText.nothingToUndo);
        return accept(() => {
          this.rewind(event.step);
          this.practice ||= !event.mend;
        });
      case 'seat':
        return accept(() => {
          this.seating.give(event.seat, event.occupant);
          this.practice ||= event.practice ?? false;
        });
      case 'kept':
        return this.kept.prepare(event.key, event.work);
      case 'advice':
        return accept(() => {
          const asked = this.askedBy(event.seat);
          this.asked[event.seat] = { ...asked, [event.topic]: (asked[event.topic] ?? 0) + 1 };
          this.practice ||= event.practice;
        });
    }
  }

  private rewind(step: number): void {
    this.undone.push(this.state);
    this.lines.length = at(this.moves, step).firstLine;
    for (const { event, work } of this.moves.splice(step)) this.seating.withdraw(event.seat, work);
    this.states.length = step + 1;
    this.reopenPrompts(() => true);
  }

  private move(event: MoveEvent, chance: Chance, read: ReadText): Result<() => void> {
    const { game, state, seating, occupants } = this;
    const { seat } = event;
    const prompt = this.promptOf(seat);
    if (!prompt) return refuse('out-of-turn', hostText.notYourTurn);
    const next = this.stateAfter(event, chance, read);
    if (!next.ok) return next;

    const work = game.workOf?.(state, next.value, seat, event.type === 'move' ? event.action : null) ?? [];
    const authorOf = (maker: Seat, piece: string): string | undefined =>
      maker === seat && work.includes(piece) ? undefined : seating.authorOf(maker, piece)?.name;
    const lines = game.log(next.value, null, this.names, { since: state, authorOf });
    const sources = this.sourcesAfter(event, prompt.kind);
    return accept(() => {
      this.moves.push({ event, promptId: prompt.id, occupants, work, firstLine: this.lines.length, sources });
      this.states.push(next.value);
      this.lines.push(...lines);
      seating.credit(seat, work);
      this.reopenPrompts((each) => each === seat);
    });
  }

  private stateAfter(event: MoveEvent, chance: Chance, read: ReadText): Result<unknown> {
    const { game, state } = this;
    if (event.type === 'move') {
      const action = parse(game.schemas.action, event.action);
      if (!action.ok) return action;
      event.action = action.value;
      return game.apply(state, event.seat, action.value, chance, read);
    }
    if (!game.timing?.hurry(state)) return refuse('stale', hostText.stale);
    const draft = parse(game.schemas.draft.nullable(), event.draft);
    return draft.ok ? accept(game.timing.expire(state, event.seat, draft.value, chance, read)) : draft;
  }

  private sourcesAfter(event: MoveEvent, kind: string): readonly Sources[] {
    const before = this.moves.at(-1)?.sources ?? this.seats.map(() => ({}));
    const { [kind]: replaced, ...others } = this.sourcesOf(event.seat);
    const source = event.type === 'move' ? event.source : undefined;
    // The latest answer comes last.
    return source || replaced
      ? before.with(event.seat, source ? { ...others, [kind]: source } : others)
      : before;
  }

  /** A prompt keeps its id while others act, so that simultaneous answers all count. */
  private reopenPrompts(isSpent: (seat: Seat) => boolean): void {
    for (const seat of this.seats) {
      const before = this.promptOf(seat);
      const now = this.game.prompt(this.state, seat);
      const kept = before && now && !isSpent(seat) && before.kind === now.kind && before.due === now.due;
      this.prompts[seat] = now && { ...now, id: kept ? before.id : this.playCount };
      if (!kept) this.asked[seat] = {};
    }
  }
}

import type { Occupant, TableSnapshot } from '@shared/contract/snapshot';
import type { Seat, Viewer } from '@shared/games/types';
import { at } from '@shared/lists';
import { createRandom } from '@shared/random';
import { accept, refuse, type Result } from '@shared/result';
import { hostText } from '@shared/text/host';
import { parse } from '@shared/validation';
import type { Decision, Players } from '../bots/players';
import { liveChance } from '../games/chance';
import type { Notify } from '../storage/disk';
import type { Drafts, TableEvent } from '../storage/table-format';
import type { TableFile } from '../storage/table-file';
import { BotSeats } from './bot-seats';
import { Clocks } from './clocks';
import { seedFor } from './luck';
import { snapshotOf } from './snapshot';
import type { Timeline } from './timeline';

export interface TableServices {
  players: Players;
  beatMs(): number;
  notify: Notify;
}

interface Watcher {
  viewer: Viewer;
  send(snapshot: TableSnapshot): void;
}

/** One open game: it checks each change, saves it, and only then tells each watcher what their seat may see. */
export class Table {
  paused = false;
  readonly bots: BotSeats;
  readonly clocks: Clocks;
  private drafts: Drafts;
  private readonly watchers = new Set<Watcher>();
  private readonly lifetime = new AbortController();

  constructor(
    readonly id: string,
    readonly timeline: Timeline,
    private readonly file: TableFile,
    readonly services: TableServices,
  ) {
    this.drafts = file.drafts.filter(({ value }) => timeline.game.schemas.draft.safeParse(value).success);
    this.clocks = new Clocks(timeline, (seat) => this.expire(seat));
    this.bots = new BotSeats(
      {
        timeline,
        draftOf: (seat) => this.draftOf(seat),
        act: (seat, promptId, decision) => this.act(seat, promptId, decision),
        activityChanged: () => this.broadcast(),
        halt: (reason) => this.halt(reason),
      },
      services.players,
      services.beatMs,
    );
    // A kill can fall between a game's last move and its filing.
    file.shelve(timeline.outcome !== null);
    this.preparePlayers();
    this.refresh();
  }

  /** Aborted when the table closes. */
  get closed(): AbortSignal {
    return this.lifetime.signal;
  }

  /** Calls `send` at every later change, until the returned function is called. */
  watch(viewer: Viewer, send: Watcher['send']): () => void {
    const watcher = { viewer, send };
    this.watchers.add(watcher);
    this.attendanceChanged(watcher);
    return () => {
      if (this.watchers.delete(watcher)) this.attendanceChanged(watcher);
    };
  }

  snapshot(viewer: Viewer): TableSnapshot {
    return snapshotOf(this, viewer);
  }

  act(seat: Seat, promptId: number, { action, source }: Decision): Result<null> {
    const asked = this.checkPrompt(seat, promptId);
    if (!asked.ok) return asked;
    if (this.paused) return refuse('paused', hostText.paused);
    const checked = parse(this.timeline.game.schemas.action, action);
    return checked.ok
      ? this.record({ type: 'move', seat, action: checked.value, dealt: [], source })
      : checked;
  }

  draftOf(seat: Seat): unknown {
    return this.openDrafts().find((draft) => draft.seat === seat)?.value ?? null;
  }

  saveDraft(seat: Seat, promptId: number, draft: unknown): Result<null> {
    const asked = this.checkPrompt(seat, promptId);
    if (!asked.ok) return asked;
    const checked = parse(this.timeline.game.schemas.draft, draft);
    if (!checked.ok) return checked;
    this.drafts = [
      ...this.openDrafts().filter((kept) => kept.seat !== seat),
      { seat, promptId, value: checked.value },
    ];
    const saved = this.file.saveDrafts(this.drafts);
    this.broadcast((watcher) => watcher.viewer === seat);
    return saved.ok ? accept(null) : saved;
  }

  /** The position before the lone person's latest move, or null where undo is not allowed. */
  undoStep(): number | null {
    const { game, occupants, moves, seats } = this.timeline;
    const people = seats.filter((seat) => at(occupants, seat).kind !== 'bot');
    if (!game.undoable || people.length !== 1) return null;
    const step = moves.findLastIndex((move) => move.event.seat === people[0]);
    return step < 0 ? null : step;
  }

  undo(seenStep: number): Result<null> {
    const step = this.undoStep();
    if (step === null) return refuse('nothing-to-undo', hostText.nothingToUndo);
    // A bot may have replied since the player looked, but the move to take back must be one that they saw.
    if (seenStep <= step || seenStep > this.timeline.step) return refuse('stale', hostText.stale);
    return this.record({ type: 'undo', step });
  }

  seat(seat: Seat, occupant: Occupant): Result<null> {
    const seated = this.record({ type: 'seat', seat, occupant });
    if (seated.ok) this.preparePlayers();
    return seated;
  }

  pause(paused: boolean): void {
    this.paused = paused;
    this.refresh();
  }

  record(event: TableEvent): Result<null> {
    const { timeline } = this;
    const random = createRandom(seedFor(timeline.header.seed, 'chance', timeline.eventCount));
    const commit = timeline.prepare(event, liveChance(random, 'dealt' in event ? event.dealt : []));
    if (!commit.ok) return commit;
    const saved = this.file.append(event);
    if (!saved.ok) return saved;
    commit.value();
    this.file.shelve(timeline.outcome !== null);
    this.dropSpentDrafts();
    this.refresh();
    return accept(null);
  }

  close(): void {
    this.lifetime.abort();
    this.watchers.clear();
    this.bots.stop();
    this.clocks.stop();
    this.file.close();
  }

  private checkPrompt(seat: Seat, promptId: number): Result<null> {
    const prompt = this.timeline.promptOf(seat);
    if (prompt) return prompt.id === promptId ? accept(null) : refuse('stale', hostText.stale);
    return this.timeline.outcome
      ? refuse('game-over', hostText.gameOver)
      : refuse('out-of-turn', hostText.notYourTurn);
  }

  private openDrafts(): Drafts {
    return this.drafts.filter((draft) => this.timeline.promptOf(draft.seat)?.id === draft.promptId);
  }

  private dropSpentDrafts(): void {
    const open = this.openDrafts();
    if (open.length < this.drafts.length) this.file.saveDrafts((this.drafts = open));
  }

  private expire(seat: Seat): void {
    const recorded = this.record({ type: 'timeout', seat, draft: this.draftOf(seat), dealt: [] });
    if (!recorded.ok) this.halt(recorded.error.message);
  }

  private halt(reason: string): void {
    this.services.notify(reason);
    this.pause(true);
  }

  private preparePlayers(): void {
    const bots = this.timeline.occupants.filter((occupant) => occupant.kind === 'bot');
    if (!this.timeline.outcome) this.services.players.prepare(this.timeline.game.id, bots, this.closed);
  }

  /** A clock can depend on whose turn it is at the keyboard. */
  private attendanceChanged(changed: Watcher): void {
    const { game, state } = this.timeline;
    if (changed.viewer !== null && game.timing?.hurry(state)) this.refresh();
  }

  private refresh(): void {
    if (this.closed.aborted) return;
    this.bots.update(this.paused);
    this.clocks.update(this.paused, new Set([...this.watchers].flatMap((watcher) => watcher.viewer ?? [])));
    this.broadcast();
  }

  private broadcast(isConcerned: (watcher: Watcher) => boolean = () => true): void {
    const snapshots = new Map<Viewer, TableSnapshot>();
    for (const watcher of [...this.watchers].filter(isConcerned)) {
      // An earlier watcher may have ended this one's watch.
      if (!this.watchers.has(watcher)) continue;
      const snapshot = snapshots.get(watcher.viewer) ?? this.snapshot(watcher.viewer);
      snapshots.set(watcher.viewer, snapshot);
      watcher.send(snapshot);
    }
  }
}

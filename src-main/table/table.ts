import type { Occupant, Series, TableSnapshot } from '@shared/contract/snapshot';
import type { Seat, Viewer } from '@shared/games/types';
import type { Fact } from '@shared/knowledge';
import { createRandom } from '@shared/random';
import { accept, refuse, type Result } from '@shared/result';
import { hostText } from '@shared/text/host';
import { hideText } from '@shared/text/family';
import type { Decision, Players } from '../bots/players';
import { liveChance } from '../games/chance';
import type { Notify } from '../storage/disk';
import type { TableEvent, TableHeader, TableRecord } from '../storage/table-format';
import type { TableFile } from '../storage/table-file';
import { BotSeats } from './bot-seats';
import { Clocks, type StoppedClocks } from './clocks';
import { SeatDrafts } from './drafts';
import { NO_PARTY, seriesNow, type Attendance } from './follow-on';
import { TableKeeper } from './keeper';
import { knowledgeFor } from './knowledge';
import { seedFor } from './luck';
import { checkManners, madePolite } from './manners';
import { playsAlike } from './seating';
import { Show } from './show';
import { snapshotOf } from './snapshot';
import { Timeline } from './timeline';
import { Watchers, type Watcher } from './watchers';

export interface TableServices {
  players: Players;
  beatMs(): number;
  isFamily?(): boolean;
  notify: Notify;
  /** How the games before this one ended, as a spectator saw them, latest first. */
  recent(header: TableHeader): Promise<unknown[]>;
}

/** What a table that nobody is at keeps until the app closes, so that a reload changes nothing. */
export interface Rest {
  paused: boolean;
  clocks: StoppedClocks;
}

export interface Opening {
  id: string;
  timeline: Timeline;
  file: TableFile;
  /** The file is of an earlier version, and is rewritten only when something is added to it. */
  isOld: boolean;
  rest?: Rest;
  /** Called before a game is filed as finished. */
  ended(): Result<unknown>;
  /** Whatever else holds a copy of the game's words must read them again. */
  rewritten(): void;
}

/** One open game: it checks each change, saves it, and only then tells each watcher what their seat may see. */
export class Table {
  readonly id: string;
  readonly timeline: Timeline;
  paused: boolean;
  /** How often it was rewritten while open. */
  edition = 0;
  readonly bots: BotSeats;
  readonly clocks: Clocks;
  readonly drafts: SeatDrafts;
  readonly show: Show;
  keeper: TableKeeper;
  private readonly file: TableFile;
  private isOld: boolean;
  private attendance = NO_PARTY;
  private readonly watchers = new Watchers();
  private readonly lifetime = new AbortController();

  constructor(
    private readonly opening: Opening,
    readonly services: TableServices,
  ) {
    const { id, timeline, file, isOld, rest } = opening;
    this.id = id;
    this.timeline = timeline;
    this.file = file;
    this.isOld = isOld;
    this.paused = rest?.paused ?? false;
    this.drafts = new SeatDrafts(timeline, file);
    this.keeper = this.newKeeper();
    this.clocks = new Clocks(
      timeline,
      (seat) => this.expire(seat),
      () => this.broadcast(),
      rest?.clocks,
    );
    this.show = new Show({
      scene: () => timeline.game.sceneOf?.(timeline.game.view(timeline.state, null)) ?? null,
      beatMs: services.beatMs,
      changed: () => this.refresh(),
    });
    this.bots = new BotSeats(
      {
        timeline,
        draftOf: (seat) => this.draftToPlay(seat),
        keeper: () => this.keeper,
        knowledgeFor: (view) => this.knowledgeFor(view),
        recentFor: (kind) => this.recentFor(kind),
        act: (seat, promptId, decision) => this.act(seat, promptId, decision),
        activityChanged: () => this.broadcast(),
        halt: (reason) => this.halt(reason),
      },
      services.players,
      services.beatMs,
    );
    // A kill can fall between a game's last move and its filing.
    this.shelve();
    this.bots.follow(this.closed);
    this.refresh();
  }

  /** Aborted when the table closes. */
  get closed(): AbortSignal {
    return this.lifetime.signal;
  }

  get isTelevised(): boolean {
    return this.watchers.hasTelevision;
  }

  /** Calls `send` at every later change, until the returned function is called. */
  watch(viewer: Viewer, send: Watcher['send'], isTelevision = false): () => void {
    const watcher = { viewer, send, isTelevision };
    this.watchers.add(watcher);
    this.attendanceChanged(watcher);
    return () => {
      if (this.watchers.delete(watcher)) this.attendanceChanged(watcher);
    };
  }

  get series(): Series | null {
    return seriesNow(this.timeline, this.attendance);
  }

  expect(attendance: Attendance): void {
    const before = JSON.stringify(this.series);
    this.attendance = attendance;
    if (JSON.stringify(this.series) !== before) this.broadcast();
  }

  snapshot(viewer: Viewer): TableSnapshot {
    return snapshotOf(this, viewer);
  }

  act(seat: Seat, promptId: number, { action, source }: Decision): Result<null> {
    const asked = this.checkPrompt(seat, promptId);
    if (!asked.ok) return asked;
    if (this.paused) return refuse('paused', hostText.paused);
    const polite = this.services.isFamily?.() ? checkManners(this.timeline.game, action) : null;
    if (polite?.ok === false) return polite;
    return this.record({ type: 'move', seat, action, dealt: [], source });
  }

  saveDraft(seat: Seat, promptId: number, draft: unknown): Result<null> {
    const asked = this.checkPrompt(seat, promptId);
    const saved = asked.ok ? this.drafts.save(seat, promptId, draft) : asked;
    if (saved.ok) this.broadcast(seat);
    return saved;
  }

  knowledgeFor(view: unknown): Fact[] | undefined {
    return knowledgeFor(this.timeline, view, this.services.isFamily?.());
  }

  /** Undefined where the game's bots have no use for earlier games at this prompt or topic. */
  recentFor(kind: string): Promise<unknown[]> | undefined {
    const { game, header } = this.timeline;
    return game.recalls?.includes(kind) ? this.services.recent(header) : undefined;
  }

  undoTo(step: number): Result<null> {
    return this.record({ type: 'undo', step, ...(this.timeline.mendsTo(step) && { mend: true }) });
  }

  seat(seat: Seat, occupant: Occupant): Result<null> {
    const before = this.timeline.occupants[seat];
    // A result that two different players share says nothing of either.
    const practice = before !== undefined && !this.timeline.outcome && !playsAlike(before, occupant);
    return this.record({ type: 'seat', seat, occupant, practice });
  }

  pause(paused: boolean): void {
    this.paused = paused;
    this.refresh();
  }

  /** Ends the scene that a television is drawing out, or else hurries the bots. */
  skip(): void {
    if (!this.show.cue) return this.bots.skip();
    this.show.stop();
    this.refresh();
  }

  record(event: TableEvent): Result<null> {
    const saved = this.save(event);
    if (!saved.ok) return saved;
    this.shelve();
    this.drafts.dropSpent();
    this.bots.follow(this.closed);
    this.refresh();
    return saved;
  }

  /** Replaces the game with the same moves in other words, on disk and on every screen. */
  rewrite(record: TableRecord): Result<null> {
    const replayed = Timeline.replay(record);
    if (!replayed.ok || replayed.value.eventCount !== this.timeline.eventCount)
      return refuse('cannot-rewrite', hideText.cannotRewrite);
    const saved = this.file.replace(record);
    if (!saved.ok) return saved;
    this.isOld = false;
    // In place, since the bots, the clocks and the drafts hold it too.
    Object.assign(this.timeline, replayed.value);
    this.edition++;
    // A bot or a model may be about to quote the old words.
    this.bots.stop();
    this.keeper = this.newKeeper();
    this.opening.rewritten();
    this.bots.follow(this.closed);
    this.refresh();
    return accept(null);
  }

  removeFiles(): Result<void> {
    return this.file.remove();
  }

  close(): Rest {
    this.lifetime.abort();
    this.watchers.clear();
    this.bots.stop();
    this.show.stop();
    this.file.close();
    return { paused: this.paused, clocks: this.clocks.stop() };
  }

  private newKeeper(): TableKeeper {
    const { edition } = this;
    return new TableKeeper({
      id: this.id,
      timeline: this.timeline,
      isStale: () => this.closed.aborted || this.edition !== edition,
      save: (event) => this.save(event),
      changed: () => this.broadcast(),
    });
  }

  private save(event: TableEvent): Result<null> {
    const { timeline } = this;
    const random = createRandom(seedFor(timeline.header.seed, 'chance', timeline.playCount));
    const commit = timeline.prepare(event, liveChance(random, 'dealt' in event ? event.dealt : []));
    if (!commit.ok) return commit;
    // A model's first work raises the version in the file's first line.
    const saved =
      this.isOld || (event.type === 'kept' && timeline.kept.size === 0)
        ? this.file.replace({ header: timeline.header, events: [...timeline.events, event] })
        : this.file.append(event);
    if (!saved.ok) return saved;
    this.isOld = false;
    commit.value();
    return accept(null);
  }

  private checkPrompt(seat: Seat, promptId: number): Result<null> {
    const prompt = this.timeline.promptOf(seat);
    if (prompt) return prompt.id === promptId ? accept(null) : refuse('stale', hostText.stale);
    return this.timeline.outcome
      ? refuse('game-over', hostText.gameOver)
      : refuse('out-of-turn', hostText.notYourTurn);
  }

  private shelve(): void {
    const finished = this.timeline.outcome !== null;
    if (finished === this.file.isFinished) return;
    if (!finished || this.opening.ended().ok) this.file.shelve(finished);
  }

  private draftToPlay(seat: Seat): unknown {
    const draft = this.drafts.of(seat);
    return this.services.isFamily?.() ? madePolite(this.timeline.game, draft) : draft;
  }

  private expire(seat: Seat): void {
    const recorded = this.record({ type: 'timeout', seat, draft: this.draftToPlay(seat), dealt: [] });
    if (!recorded.ok) this.halt(recorded.error.message);
  }

  private halt(reason: string): void {
    this.services.notify(reason);
    this.pause(true);
  }

  /** A clock can depend on whose turn it is at the keyboard. */
  private attendanceChanged(changed: Watcher): void {
    const { game, state } = this.timeline;
    if (changed.isTelevision || (changed.viewer !== null && game.timing?.hurry(state))) this.refresh();
  }

  private refresh(): void {
    if (this.closed.aborted) return;
    this.show.update(this.isTelevised, this.paused);
    const waits = this.paused || this.show.cue !== undefined;
    this.bots.update(waits);
    this.clocks.update(waits, this.watchers.seats);
    this.broadcast();
  }

  private broadcast(only?: Seat): void {
    this.watchers.tell((viewer) => this.snapshot(viewer), only);
  }
}

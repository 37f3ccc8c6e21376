import type { Activity } from '@shared/contract/snapshot';
import type { Seat, Viewer } from '@shared/games/types';
import { messageOf, type Result } from '@shared/result';
import { hostText } from '@shared/text/host';
import type { Keeper } from '../bots/keeper';
import type { BotOccupant, Decision, Errand, Players } from '../bots/players';
import { isDiskRefusal } from '../storage/disk';
import { seedFor } from './luck';
import { companyOf } from './seating';
import type { OpenPrompt, Timeline } from './timeline';

/** The last try is made by the `random` bot, which has the least to go wrong. */
const TRIES = 3;

interface Job {
  promptId: number;
  bot: BotOccupant;
  activity: Activity;
  stop: AbortController;
  stopLingering(): void;
  hasLingered: boolean;
  /** Aborted once the table waits for bots alone. */
  awaited: AbortController;
}

export interface BotSeatsTable {
  timeline: Timeline;
  draftOf(seat: Seat): unknown;
  keeper(): Keeper;
  knowledgeFor(view: unknown): Errand['knowledge'];
  recentFor(kind: string): Promise<unknown[]> | undefined;
  act(seat: Seat, promptId: number, decision: Decision): Result<null>;
  activityChanged(): void;
  /** Pauses the table, and tells the host why. */
  halt(reason: string): void;
}

/** Makes the bots at one table answer their prompts, at a pace that people can follow. */
export class BotSeats {
  private readonly jobs = new Map<Seat, Job>();
  private rushing = false;
  private waitsForPerson = false;

  constructor(
    private readonly table: BotSeatsTable,
    private readonly players: Players,
    private readonly beatMs: () => number,
  ) {}

  activityOf(seat: Seat): Activity | null {
    return this.jobs.get(seat)?.activity ?? null;
  }

  /** Lets models think ahead from the latest position. */
  follow(closed: AbortSignal): void {
    const { header, occupants, outcome } = this.table.timeline;
    const errandFor = (viewer: Viewer): Errand => this.errandFor(viewer, closed);
    this.players.follow({ game: header.game, occupants, isOver: outcome !== null, closed, errandFor });
  }

  update(paused: boolean): void {
    const { timeline } = this.table;
    const people = timeline.seats.filter((seat) => timeline.occupants[seat]?.kind !== 'bot');
    this.waitsForPerson = people.some((seat) => timeline.promptOf(seat)?.due);
    if (this.waitsForPerson) this.rushing = false;
    const personCanAnswer = people.some((seat) => timeline.promptOf(seat)?.communal);

    timeline.occupants.forEach((occupant, seat) => {
      const prompt = timeline.promptOf(seat);
      const wanted =
        !paused && occupant.kind === 'bot' && prompt?.due && !(prompt.communal && personCanAnswer);
      const job = this.jobs.get(seat);
      if (wanted && job?.promptId === prompt.id && job.bot === occupant) return;
      this.cancel(seat);
      if (wanted) this.start(seat, occupant, prompt);
    });
    this.hurryLateBots();
  }

  skip(): void {
    this.rushing = true;
    for (const job of this.jobs.values()) job.stopLingering();
  }

  stop(): void {
    for (const seat of this.jobs.keys()) this.cancel(seat);
  }

  private hurryLateBots(): void {
    if (this.waitsForPerson) return;
    for (const job of this.jobs.values()) if (job.hasLingered) job.awaited.abort();
  }

  private cancel(seat: Seat): void {
    const job = this.jobs.get(seat);
    this.jobs.delete(seat);
    job?.stop.abort();
    job?.stopLingering();
  }

  private start(seat: Seat, bot: BotOccupant, prompt: OpenPrompt): void {
    const job: Job = {
      promptId: prompt.id,
      bot,
      activity: 'moving',
      stop: new AbortController(),
      stopLingering() {},
      hasLingered: false,
      awaited: new AbortController(),
    };
    const lingered = new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, this.rushing ? 0 : this.beatMs() * (prompt.beats ?? 1));
      job.stopLingering = () => {
        clearTimeout(timer);
        resolve();
      };
    });
    void lingered.then(() => {
      job.hasLingered = true;
      this.hurryLateBots();
    });
    this.jobs.set(seat, job);
    void this.answer(seat, job, prompt, lingered);
  }

  private async answer(seat: Seat, job: Job, prompt: OpenPrompt, lingered: Promise<void>): Promise<void> {
    const { signal } = job.stop;
    for (let attempt = 1; attempt <= TRIES; attempt++) {
      const bot: BotOccupant = attempt < TRIES ? job.bot : { kind: 'bot', name: job.bot.name, bot: 'random' };
      try {
        const decision = await this.decide(seat, bot, prompt, job, attempt);
        await lingered;
        if (signal.aborted) return;
        const acted = this.table.act(seat, prompt.id, decision);
        if (acted.ok) return;
        if (isDiskRefusal(acted.error)) return this.table.halt(acted.error.message);
        // Only the code: the sentence may name a hidden card.
        throw new Error(acted.error.code);
      } catch (error) {
        if (signal.aborted) return;
        console.error(`The bot ${bot.bot} failed at "${prompt.kind}": ${messageOf(error)}`);
      }
    }
    this.table.halt(hostText.botStuck(job.bot.name));
  }

  private async decide(
    seat: Seat,
    bot: BotOccupant,
    prompt: OpenPrompt,
    job: Job,
    attempt: number,
  ): Promise<Decision> {
    const { game, state } = this.table.timeline;
    const errand = this.errandFor(seat, job.stop.signal, attempt);
    const recent = this.table.recentFor(prompt.kind);
    if (recent) errand.recent = await recent;
    job.stop.signal.throwIfAborted();
    return this.players.decide(bot, prompt, errand, {
      awaited: job.awaited.signal,
      // A later list would put off the last writer's countdown.
      limitMs: game.timing?.hurry(state)?.minimumMs,
      report: (activity) => {
        if (job.activity === activity || job.stop.signal.aborted) return;
        job.activity = activity;
        this.table.activityChanged();
      },
    });
  }

  private errandFor(viewer: Viewer, signal: AbortSignal, attempt = 1): Errand {
    const { game, state, header, moves, occupants } = this.table.timeline;
    const ownMoves = moves.filter((move) => move.event.seat === viewer).length;
    const view = game.view(state, viewer);
    return {
      game: game.id,
      view,
      knowledge: this.table.knowledgeFor(view),
      draft: viewer === null ? null : this.table.draftOf(viewer),
      seed: seedFor(header.seed, 'bot', viewer ?? 'desk', ownMoves, attempt),
      company: companyOf(occupants),
      keeper: this.table.keeper(),
      signal,
    };
  }
}

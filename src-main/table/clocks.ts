import type { SeatStatus } from '@shared/contract/snapshot';
import type { Seat } from '@shared/games/types';
import type { Timeline } from './timeline';

interface Clock {
  promptId: number;
  countdownMs: number;
  /** Time on this clock at `since`, which is null while it is stopped. */
  usedMs: number;
  since: number | null;
  /** Null until a limit applies. */
  limitMs: number | null;
  timer?: NodeJS.Timeout;
}

const TICK_MS = 1000;
/** A longer gap between two ticks means that the computer slept, or that its clock was set. */
const ASLEEP_MS = 5000;
/** What is left at least on waking, since phones have to find the host again. */
const WAKING_MS = 30_000;

/** Brings a running clock up to now, and says whether the computer has slept since. Sleep is not counted. */
function catchUp(clock: Clock): boolean {
  if (clock.since === null) return false;
  const passedMs = Date.now() - clock.since;
  clock.since += passedMs;
  const slept = passedMs < 0 || passedMs > ASLEEP_MS;
  if (!slept) clock.usedMs += passedMs;
  else if (clock.limitMs !== null) clock.usedMs = Math.min(clock.usedMs, clock.limitMs - WAKING_MS);
  return slept;
}

export type StoppedClocks = ReadonlyMap<Seat, Clock>;

/** Keeps the time for a game's `Hurry`. Clocks are not saved: after a restart everyone has their time afresh. */
export class Clocks {
  constructor(
    private readonly timeline: Timeline,
    private readonly expire: (seat: Seat) => void,
    private readonly woke: () => void,
    private clocks: StoppedClocks = new Map(),
  ) {}

  /** `attended` are the seats that some screen is turned to. */
  update(paused: boolean, attended: ReadonlySet<Seat>): void {
    const { timeline } = this;
    const before = this.stop();
    const clocks = new Map<Seat, Clock>();
    this.clocks = clocks;
    const hurry = timeline.game.timing?.hurry(timeline.state);
    if (!hurry) return;
    const due = timeline.seats.filter((seat) => timeline.promptOf(seat)?.due);
    const people = timeline.seats.filter((seat) => timeline.occupants[seat]?.kind === 'person');

    for (const seat of due) {
      const prompt = timeline.promptOf(seat);
      if (!prompt || timeline.occupants[seat]?.kind === 'bot') continue;
      const earlier = before.get(seat)?.promptId === prompt.id ? before.get(seat) : undefined;
      const usedMs = earlier?.usedMs ?? 0;
      const takesTurns = !hurry.onPaper && people.length > 1 && people.includes(seat);
      const hurriedMs = takesTurns
        ? hurry.minimumMs + hurry.countdownMs
        : due.length === 1
          ? Math.max(hurry.minimumMs, usedMs) + hurry.countdownMs
          : null;
      const limits = [hurriedMs, hurry.maximumMs, earlier?.limitMs].filter((ms) => typeof ms === 'number');
      const limitMs = limits.length > 0 ? Math.min(...limits) : null;
      const running = !paused && (!takesTurns || attended.has(seat));
      const { countdownMs } = hurry;
      const clock: Clock = {
        promptId: prompt.id,
        countdownMs,
        usedMs,
        since: running ? Date.now() : null,
        limitMs,
      };
      if (running) this.tickLater(seat, clock);
      clocks.set(seat, clock);
    }
  }

  statusOf(seat: Seat): SeatStatus['clock'] {
    const clock = this.clocks.get(seat);
    if (!clock || clock.limitMs === null || clock.since === null) return null;
    catchUp(clock);
    return { remainingMs: Math.max(0, clock.limitMs - clock.usedMs), countdownMs: clock.countdownMs };
  }

  stop(): StoppedClocks {
    for (const clock of this.clocks.values()) {
      clearTimeout(clock.timer);
      catchUp(clock);
      clock.since = null;
    }
    return this.clocks;
  }

  private tickLater(seat: Seat, clock: Clock): void {
    const leftMs = (): number => (clock.limitMs ?? Infinity) - clock.usedMs;
    const tick = (): void => {
      const slept = catchUp(clock);
      if (leftMs() <= 0) return this.expire(seat);
      this.tickLater(seat, clock);
      if (slept) this.woke();
    };
    clock.timer = setTimeout(tick, Math.max(0, Math.min(TICK_MS, leftMs())));
  }
}

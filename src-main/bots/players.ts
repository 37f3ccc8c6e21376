import type { Activity, Occupant, Source } from '@shared/contract/snapshot';
import type { GameTypes, Prompt, Viewer } from '@shared/games/types';
import { AnswerMemory } from './answer-memory';
import type { ModelSeats } from './assisted/model-seats';
import type { Keeper } from './keeper';
import type { Position } from './tasks';
import type { Thinker } from './thinker';

export type BotOccupant = Extract<Occupant, { kind: 'bot' }>;

export interface Decision {
  action: unknown;
  source?: Source;
}

export interface Errand extends Position {
  /** Aborted when the answer is no longer wanted. */
  signal: AbortSignal;
  keeper?: Keeper;
}

/** How a turn stands with the table, which only a model needs to know. */
export interface Timing {
  /** Aborted once the table waits for no person, and a built-in bot would have moved. */
  awaited: AbortSignal;
  /** Where the game has a clock. */
  limitMs?: number;
  report(activity: Activity): void;
}

/** A table, as those who think ahead for it see it. */
export interface FollowedTable {
  game: Errand['game'];
  occupants: readonly Occupant[];
  isOver: boolean;
  closed: AbortSignal;
  /** From the position as it is when called. */
  errandFor(viewer: Viewer): Errand;
}

export interface Asking {
  occupants: readonly Occupant[];
  /** Set for a guest, who may not put a question to a model. */
  builtInOnly: boolean;
}

export interface ModelAccess {
  /** The model at the editor's desk, or empty. */
  desk(): string;
  seats(): Promise<ModelSeats>;
}

/** Answers for bot seats and gives advice. Nothing about models is loaded until a seat or the desk has one. */
export class Players {
  private readonly answers = new AnswerMemory();

  constructor(
    private readonly thinker: Thinker,
    private readonly models?: ModelAccess,
  ) {}

  /** A table has opened, moved on or changed hands. */
  follow(table: FollowedTable): void {
    this.seatsFor(table.occupants)
      ?.then((seats) => seats.follow(table))
      .catch(console.error);
  }

  async decide(bot: BotOccupant, prompt: Prompt, errand: Errand, timing: Timing): Promise<Decision> {
    const { signal, keeper, ...position } = errand;
    const builtIn = () => this.thinker.run('decide', { ...position, bot: bot.bot }, signal);
    if (!bot.model || !this.models) return { action: await builtIn() };
    return (await this.models.seats()).decide({ ...bot, model: bot.model }, prompt, errand, timing, builtIn);
  }

  async advise(question: GameTypes['question'], errand: Errand, asking?: Asking): Promise<unknown> {
    const { signal, keeper, ...position } = errand;
    const input = { ...position, question, kept: keeper?.all };
    // An unseeded table gives each asking a seed of its own, which is no reason to think again.
    const { seed, ...asked } = input;
    const answer = await this.answers.once(signal, JSON.stringify(asked), () =>
      this.thinker.run('advise', input, signal),
    );
    const seats = asking && (await this.seatsFor(asking.occupants));
    return seats ? seats.advise(question, answer, errand, asking) : answer;
  }

  private seatsFor(occupants: readonly Occupant[]): Promise<ModelSeats> | undefined {
    const hasModel = occupants.some((occupant) => occupant.kind === 'bot' && occupant.model);
    return hasModel || this.models?.desk() ? this.models?.seats() : undefined;
  }
}

import type { GameTypes, Prompt, Viewer } from '@shared/games/types';
import { messageOf } from '@shared/result';
import type { Consultant } from '../../model/consultant';
import type { Models } from '../../model/models';
import { PATIENCE } from '../../model/patience';
import { withDeadline } from '../../model/waiting';
import type { Sitting } from '../assistant';
import type { Asking, BotOccupant, Decision, Errand, FollowedTable, Timing } from '../players';
import { loadAssistant } from '../registry';
import type { Thinker } from '../thinker';
import { Forethought } from './forethought';

/** Gives each game's assistant its models, and no more time than the table can spare. */
export class ModelSeats {
  private readonly forethoughts = new WeakMap<AbortSignal, Forethought>();

  constructor(
    private readonly models: Models,
    private readonly thinker: Thinker,
    private readonly desk: () => string,
  ) {}

  async follow({ game, occupants, isOver, closed, errandFor }: FollowedTable): Promise<void> {
    const assistant = await loadAssistant(game);
    if (!assistant) return;
    const forethought = this.forethoughts.get(closed) ?? new Forethought();
    this.forethoughts.set(closed, forethought);

    type Work = (sitting: Sitting<GameTypes> & { model: Consultant }) => Promise<unknown> | undefined;
    const think = (viewer: Viewer, name: string | undefined, work: Work): void => {
      if (!name) return;
      const link = this.models.linkTo(name);
      link.serve(closed, { warm: !isOver });
      forethought.think(viewer, async (isStale) => {
        try {
          const model = await link.consult({ signal: closed, isStale, canWait: true });
          if (!closed.aborted) await work({ ...errandFor(viewer), thinker: this.thinker, model });
        } catch (error) {
          if (!closed.aborted) console.error(`Thinking ahead failed: ${messageOf(error)}`);
        }
      });
    };
    occupants.forEach((occupant, seat) => {
      if (occupant.kind === 'bot')
        think(seat, occupant.model, (sitting) => assistant.thinkAhead?.({ ...sitting, bot: occupant.bot }));
    });
    if (assistant.thinkAheadAtDesk) think(null, this.desk(), assistant.thinkAheadAtDesk);
  }

  async decide(
    { bot, model: name }: BotOccupant & { model: string },
    prompt: Prompt,
    errand: Errand,
    { awaited, limitMs = Infinity, report }: Timing,
    builtIn: () => Promise<unknown>,
  ): Promise<Decision> {
    const move = (await loadAssistant(errand.game))?.moves[prompt.kind];
    if (!move) return { action: await builtIn() };
    const decision = await withDeadline(Math.min(limitMs, PATIENCE.turn), errand.signal, async (deadline) => {
      const hurry = (): void => deadline.endWithin(PATIENCE.grace);
      if (awaited.aborted) hurry();
      awaited.addEventListener('abort', hurry, { signal: deadline.signal });
      const model = await this.models.linkTo(name).consult({ signal: deadline.signal, report });
      return move({ ...errand, thinker: this.thinker, bot, model });
    });
    errand.signal.throwIfAborted();
    return decision ?? { action: await builtIn(), source: 'builtin' };
  }

  async advise(
    question: GameTypes['question'],
    builtIn: unknown,
    errand: Errand,
    { builtInOnly }: Asking,
  ): Promise<unknown> {
    const assistant = await loadAssistant(errand.game);
    return withDeadline(PATIENCE.grace, errand.signal, async ({ signal }) => {
      const modelAtDesk = async (isVetted = false): Promise<Consultant | null> => {
        const name = this.desk();
        const isStale = (): boolean => builtInOnly && !isVetted;
        return name ? this.models.linkTo(name).consult({ signal, isStale }) : null;
      };
      const advising = { ...errand, thinker: this.thinker, isGuest: builtInOnly, modelAtDesk };
      return assistant?.advise?.(question, builtIn, advising) ?? builtIn;
    });
  }
}

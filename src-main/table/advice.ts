import type { Seat, Viewer } from '@shared/games/types';
import { accept, refuse, type Result } from '@shared/result';
import { hostText } from '@shared/text/host';
import { parse } from '@shared/validation';
import type { Errand } from '../bots/players';
import { seedFor } from './luck';
import { companyOf } from './seating';
import type { Table } from './table';

export interface AdviceRequest {
  viewer: Viewer;
  question: unknown;
  builtInOnly: boolean;
  at?: { step: number; seat: Seat };
}

/** Answers from one seat's view alone, and notes in the log any help that has a cost. */
export async function advise(
  table: Table,
  { viewer, question, at, builtInOnly }: AdviceRequest,
): Promise<Result<unknown>> {
  const { timeline } = table;
  const { game } = timeline;
  const asked = parse(game.schemas.question, question);
  if (!asked.ok) return asked;
  if (at && !timeline.outcome) return refuse('game-not-over', hostText.gameNotOver);
  if (at && (at.step > timeline.step || !timeline.seats.includes(at.seat))) {
    return refuse('no-such-step', hostText.noSuchStep);
  }
  const view = at
    ? (game.studyView ?? game.view)(timeline.stateAt(at.step), at.seat)
    : game.view(timeline.state, viewer);
  const policy = game.advice(timeline.state, viewer, asked.value, view);
  if (!policy.ok) return policy;

  const { topic } = asked.value;
  const { limit, practice = false } = policy.value;
  const earlier = viewer === null ? 0 : (timeline.askedBy(viewer)[topic] ?? 0);
  if (viewer !== null && (practice || limit !== undefined)) {
    if (earlier >= (limit ?? Infinity)) return refuse('advice-used-up', hostText.adviceUsedUp);
    const noted = table.record({ type: 'advice', seat: viewer, topic, practice });
    if (!noted.ok) return noted;
  }

  const errand: Errand = {
    game: game.id,
    view,
    knowledge: table.knowledgeFor(view),
    draft: viewer === null || at ? null : table.drafts.of(viewer),
    seed: seedFor(timeline.header.seed, 'advice', timeline.playCount),
    signal: table.closed,
    keeper: table.keeper,
    earlier,
    company: companyOf((at && timeline.moves[at.step]?.occupants) ?? timeline.occupants),
  };
  try {
    const recent = table.recentFor(topic);
    if (recent) errand.recent = await recent;
    return accept(
      await table.services.players.advise(asked.value, errand, {
        occupants: timeline.occupants,
        builtInOnly,
      }),
    );
  } catch (error) {
    if (table.closed.aborted) return refuse('stale', hostText.stale);
    throw error;
  }
}

import type { Seat } from '@shared/games/types';
import { accept, type Result } from '@shared/result';
import { parse } from '@shared/validation';
import type { TableFile } from '../storage/table-file';
import type { Drafts } from '../storage/table-format';
import type { Timeline } from './timeline';

type Draft = Drafts[number];

/** One table's half-made moves. Each lasts as long as the prompt that it was begun under. */
export class SeatDrafts {
  private saved: Drafts;
  /** Checking a long list at every snapshot would let one guest hold up the rest. */
  private readonly feedback = new WeakMap<Draft, unknown>();

  constructor(
    private readonly timeline: Timeline,
    private readonly file: TableFile,
  ) {
    this.saved = file.drafts.filter(({ value }) => timeline.game.schemas.draft.safeParse(value).success);
  }

  of(seat: Seat): unknown {
    return this.find(seat)?.value ?? null;
  }

  feedbackFor(seat: Seat): unknown {
    const { game, state } = this.timeline;
    const draft = this.find(seat);
    if (!draft) return null;
    if (!this.feedback.has(draft)) this.feedback.set(draft, game.checkDraft(state, seat, draft.value));
    return this.feedback.get(draft);
  }

  save(seat: Seat, promptId: number, draft: unknown): Result<null> {
    const checked = parse(this.timeline.game.schemas.draft, draft);
    if (!checked.ok) return checked;
    const others = this.open().filter((kept) => kept.seat !== seat);
    const drafts = [...others, { seat, promptId, value: checked.value }];
    const written = this.file.saveDrafts(drafts);
    if (!written.ok) return written;
    this.saved = drafts;
    return accept(null);
  }

  dropSpent(): void {
    const open = this.open();
    if (open.length < this.saved.length) this.file.saveDrafts((this.saved = open));
  }

  private find(seat: Seat): Draft | undefined {
    return this.open().find((draft) => draft.seat === seat);
  }

  private open(): Drafts {
    return this.saved.filter((draft) => this.timeline.promptOf(draft.seat)?.id === draft.promptId);
  }
}

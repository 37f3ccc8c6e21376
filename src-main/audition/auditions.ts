import type { AuditionProgress, ReportCard } from '@shared/contract/auditions';
import { accept, refuse, type Result } from '@shared/result';
import { auditionText } from '@shared/text/auditions';
import type { ModelLink } from '../model/link';
import type { Basics } from '../service/service';
import { holdAudition } from './audition';
import { EXAMS } from './exams';
import { ReportCards } from './report-cards';

/** The app's auditions, one at a time. One goes on after the screen that asked for it has closed. */
export class Auditions {
  readonly cards: ReportCards;
  progress: AuditionProgress | null = null;
  private stop = new AbortController();

  constructor(private readonly basics: Basics) {
    this.cards = new ReportCards(basics.home, basics.notify, EXAMS);
  }

  /** Null where it was stopped. */
  async hold(link: ModelLink, model: string): Promise<Result<ReportCard | null>> {
    if (this.progress) return refuse('audition-under-way', auditionText.underWay);
    const stop = (this.stop = new AbortController());
    const { signal } = stop;
    const report = (data: AuditionProgress | null): void => {
      this.progress = data;
      this.basics.tellHosts({ event: 'modelAudition', data });
    };
    // Otherwise a table that closes meanwhile would let go of the model.
    link.serve(signal, { warm: false });
    try {
      const held = await holdAudition({
        model,
        link,
        exams: EXAMS,
        thinker: this.basics.thinker,
        signal,
        report,
      });
      if (!held.ok) return held;
      if (!held.value) return accept(null);
      const { digest, card } = held.value;
      if (!digest) return refuse('no-digest', auditionText.noDigest(model));
      const kept = this.cards.keep(digest, card);
      return kept.ok ? accept(card) : kept;
    } finally {
      stop.abort();
      report(null);
    }
  }

  cancel(): void {
    this.stop.abort();
  }
}

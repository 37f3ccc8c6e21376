import { join } from 'node:path';
import { z } from 'zod';
import { VERDICTS, type ReportCard } from '@shared/contract/auditions';
import { CAUTIOUS, JOBS } from '@shared/model-jobs';
import type { Result } from '@shared/result';
import type { Exam } from '../bots/exam';
import type { TrustOf } from '../model/consultant';
import type { Notify } from '../storage/disk';
import { JsonFile } from '../storage/json-file';

const MOST_CARDS = 100;

const job = z.enum(JOBS);
const entrySchema = z.object({
  digest: z.string().min(1),
  /** The exams that were sat, with their editions. */
  exams: z.string(),
  card: z.object({
    trust: z.record(job, z.number().min(0).max(1)),
    jobs: z.record(job, z.object({ verdict: z.enum(VERDICTS), answerMs: z.number().min(0).nullable() })),
    at: z.number(),
    ms: z.number().min(0),
  }),
});
type Entry = z.output<typeof entrySchema>;

/** One damaged card does not cost the others. */
const salvage = (damaged: unknown): Entry[] =>
  Array.isArray(damaged) ? damaged.flatMap((entry) => entrySchema.safeParse(entry).data ?? []) : [];

/** The latest audition of each model, by digest. It is read afresh each time, since `model check` writes it too. */
export class ReportCards {
  private readonly file: JsonFile<Entry[]>;
  private readonly exams: string;

  constructor(home: string, notify: Notify, exams: readonly Pick<Exam, 'job' | 'edition'>[]) {
    const format = { version: 1, schema: z.array(entrySchema), empty: [], salvage };
    this.file = new JsonFile(join(home, 'auditions.json'), format, notify);
    this.exams = exams
      .map(({ job, edition }) => `${job} ${edition}`)
      .sort()
      .join(', ');
  }

  of(digest: string | undefined): ReportCard | null {
    return (
      this.file.read().find((entry) => entry.digest === digest && entry.exams === this.exams)?.card ?? null
    );
  }

  readonly trustOf: TrustOf = (digest) => this.of(digest)?.trust ?? CAUTIOUS;

  keep(digest: string, card: ReportCard): Result<unknown> {
    return this.file.update((entries) =>
      [...entries.filter((entry) => entry.digest !== digest), { digest, exams: this.exams, card }].slice(
        -MOST_CARDS,
      ),
    );
  }
}

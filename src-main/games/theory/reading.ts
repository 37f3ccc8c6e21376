import { z } from 'zod';
import type { Feedback } from '@shared/games/theory/contract';
import { MAX_ENTRIES, MAX_ENTRY_LENGTH, MAX_LIST_TEXT } from '@shared/games/theory/limits';
import type { Seat } from '@shared/games/types';
import { at } from '@shared/lists';
import { accept, refuse } from '@shared/result';
import type { Reader } from '../game';
import { checkList } from './check-list';
import { currentRound, taskOf, type Reading, type State } from './state';
import { readAsVersion1 } from './version-1';

const entrySchema = z.strictObject({
  text: z.string().max(MAX_LIST_TEXT),
  role: z.enum(['keyword', 'accomplice', 'culprit']).optional(),
  secret: z.literal(true).optional(),
});

const COMPLETE = ['keyword', 'accomplice', 'accomplice', 'culprit'].join();

const readingSchema: z.ZodType<Reading> = z
  .strictObject({ entries: z.array(entrySchema).max(MAX_ENTRIES), culprit: z.literal([0, 1]).nullable() })
  .refine(
    ({ entries, culprit }) =>
      culprit === null || entries.flatMap(({ role }) => role ?? []).join() === COMPLETE,
  );

function shortened(text: string): string {
  const characters = [...text];
  return characters.length > MAX_ENTRY_LENGTH
    ? `${characters.slice(0, MAX_ENTRY_LENGTH - 1).join('')}…`
    : text;
}

/** An unfinished list is cut to the limits; a valid one passes unchanged. */
function readingOf(feedback: Feedback, hasSecret: boolean, mayAccuse: boolean): Reading {
  const { entries, accomplices, culprit } = feedback;
  const valid = mayAccuse && feedback.valid;
  const secretPlace = hasSecret ? accomplices[1] : null;
  return {
    entries: entries.slice(0, MAX_ENTRIES).map((entry, place) => {
      if (place === secretPlace) return { ...entry, secret: true };
      return entry.role && (valid || entry.role !== 'culprit') ? entry : { text: shortened(entry.text) };
    }),
    culprit: valid ? culprit : null,
  };
}

/** A whole list is refused until it is complete. The countdown takes one as far as it got, also when it is typed in later. */
type Standard = 'whole' | 'cut-short' | 'typed-in-cut-short';

export function listReader(state: State, seat: Seat, text: string, standard: Standard): Reader<Reading> {
  const round = currentRound(state);
  const task = taskOf(round, seat);
  const hasSecret = round.secrets.length > 0;
  const mayAccuse = standard !== 'typed-in-cut-short';
  const suffices = ({ culprit, entries }: Reading): boolean =>
    standard === 'whole' ? culprit !== null : mayAccuse || entries.length > 0;

  return {
    schema: readingSchema.refine(suffices),
    today() {
      const feedback = checkList(text, task);
      const reading = readingOf(feedback, hasSecret, mayAccuse);
      const { problems } = feedback;
      return suffices(reading)
        ? accept(reading)
        : refuse(at(problems, 0).code, problems.map(({ message }) => message).join(' '));
    },
    version1: () => readAsVersion1(text, task, hasSecret, mayAccuse),
  };
}

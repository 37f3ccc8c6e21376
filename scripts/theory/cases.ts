import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { roundSchema } from '@main/cli/engine/theory';
import { checkWords } from '@main/games/theory/check-list';
import { projectPath } from '@main/resources';

export const SORTS = ['witty', 'dull', 'hollow'] as const;

const list = z.array(z.string());
const caseSchema = z
  .object({ round: roundSchema, witty: list, dull: list, hollow: list })
  .superRefine((deal, context) => {
    for (const sort of SORTS)
      for (const { message } of checkWords(deal[sort], deal.round).problems)
        context.addIssue({ code: 'custom', path: [sort], message });
  });

/** One deal, with a written list of each sort. */
export type Case = z.infer<typeof caseSchema>;

export const readCases = (file: string): Case[] =>
  readFileSync(file, 'utf8')
    .split('\n')
    .flatMap((line, index) => {
      if (line.trim() === '') return [];
      const parsed = caseSchema.safeParse(JSON.parse(line));
      if (!parsed.success) throw new Error(`${file}, line ${index + 1}: ${z.prettifyError(parsed.error)}`);
      return parsed.data;
    });

/** The model-written lists that the voters were made with. The clues' weights are fitted to every other deal. */
export function developmentCases(): { fitted: Case[]; unfitted: Case[] } {
  const cases = readCases(projectPath('scripts', 'theory', 'development.jsonl'));
  return {
    fitted: cases.filter((_, index) => index % 2 === 0),
    unfitted: cases.filter((_, index) => index % 2 === 1),
  };
}

import type { Headline, Run, Styling } from '@shared/games/scorpion/contract';
import { gapsOf, stylingOf, textOf } from '@shared/games/scorpion/headlines';
import type { Ear } from '../../words/headlines/ear';
import { stylingFor } from '../../words/headlines/understand';
import { termOf } from './terms';

export type SetLine = Run & Styling & { text: string };

/** A line as a bot would print it, around whatever people have settled in the headlines on the table. */
export function setInType(headlines: readonly Headline[], run: Run, ear?: Ear): SetLine {
  const settled = new Map(
    headlines.flatMap((each) =>
      gapsOf(each).flatMap((gap, index) => (each.fixed[index] ? [[gap, each.marks[index]] as const] : [])),
    ),
  );
  const written = gapsOf(run).map((gap) => settled.get(gap));
  const line = { ...run, ...stylingOf(headlines, run, stylingFor(run.cards.map(termOf), written, ear)) };
  return { ...line, text: textOf(line) };
}

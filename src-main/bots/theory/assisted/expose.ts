import { z } from 'zod';
import type { Entry, RoundView, TheoryTypes } from '@shared/games/theory/contract';
import { exposedIn, exposeKey } from '@shared/games/theory/model-work';
import { seedFrom } from '@shared/random';
import { clipped, type Question } from '../../../model/question';
import type { ModelTurn } from '../../assistant';
import { mentions, usableProse } from '../../assisted/prose';
import { givesOrders, isFitToRepeat } from './hearsay';
import { strays } from './prose-checks';

const LONGEST = 320;
const LONGEST_CARD = 100;
const TRIES = 2;
const PROPS = ['penguins', 'socks', 'tuxedo', 'wedding', 'belly'];

export interface Lead {
  plot: string;
  culprit: string;
  clues: string[];
}

/** The accomplices, and the writer's own last entry. A small model cannot juggle more. */
function cluesIn(entries: readonly Entry[]): string[] {
  const isOwn = (entry: Entry): boolean => !entry.role && !entries.some(givesOrders);
  const punchline = entries.findLast(isOwn);
  return entries
    .filter((entry) => entry.role === 'accomplice' || entry === punchline)
    .map(({ text }) => text)
    .filter(isFitToRepeat);
}

function leadIn(round: RoundView): Lead | null {
  const exposed = exposedIn(round);
  if (!exposed) return null;
  const clues = cluesIn(exposed.list.entries);
  const [plot, culprit] = [round.conspiracy.title, exposed.culprit].map((card) =>
    clipped(card, LONGEST_CARD),
  );
  return plot && culprit && clues.length > 0 ? { plot, culprit, clues } : null;
}

const exposeQuestion = (lead: Lead, attempt: number): Question<string> => ({
  system: 'Write three short, deadpan sentences of news. Use all the evidence.',
  examples: [
    [
      {
        plot: 'Why do socks go missing?',
        accused: 'Penguins',
        evidence: ['A wedding', 'Cold feet', 'A tuxedo'],
      },
      'Penguins are behind the missing socks, this paper can reveal. Witnesses saw them at a wedding, stuffing socks over their cold feet. Asked about the tuxedo, a spokesman slid away on his belly.',
    ],
  ],
  data: { plot: lead.plot, accused: lead.culprit, evidence: lead.clues },
  field: 'news',
  format: { type: 'string', minLength: 60, maxLength: LONGEST },
  schema: z.string(),
  maxTokens: 140,
  temperature: 0.5,
  seed: seedFrom(lead.plot, attempt) >>> 1,
});

/** The text as it may be read out, or null: it must blame the culprit and bring in the theory's own clues. */
export function usableExpose(written: string, { plot, culprit, clues }: Lead): string | null {
  const text = usableProse(written, [culprit], LONGEST)?.text;
  if (!text || strays(text, PROPS, [plot, culprit, ...clues])) return null;
  return clues.filter((clue) => mentions(text, clue)).length >= Math.min(2, clues.length) ? text : null;
}

/** Tells the latest winning theory. Every model seat asks the same, and the next round's moves only delay it. */
export async function writeExpose({ view, model, keeper }: ModelTurn<TheoryTypes>): Promise<void> {
  const round = view.round.votes ? view.round : view.past.at(-1);
  const lead = round && leadIn(round);
  if (!lead || !keeper?.isOpen || model.trust.stories === 0) return;
  const key = exposeKey(round.number);
  for (let attempt = 0; attempt < TRIES && !keeper.all[key]; attempt++) {
    const answer = await model.ask(exposeQuestion(lead, attempt));
    if (!answer) return;
    const text = usableExpose(answer.value, lead);
    if (text) keeper.keep(key, { model: model.name, text });
  }
  // So that it is not tried again when the game is reopened.
  keeper.keep(key, {});
}

import { z } from 'zod';
import type { NotedCell } from '@shared/card-notes';
import { MAX_LINKS } from '@shared/contract/deck-limits';
import { seedFrom } from '@shared/random';
import { accept, refuse, type Result } from '@shared/result';
import { noteText } from '@shared/text/card-notes';
import { refusalFor } from '../../../model/fault';
import type { Models } from '../../../model/models';
import type { Ask, Question } from '../../../model/question';
import type { Thinker } from '../../thinker';

const IDEAS = 6;
const LONGEST_IDEA = 30;
const EXAMPLES: [{ note: string }, string[]][] = [
  [{ note: 'my aunt, keeps bees' }, ['Honey', 'Hive', 'Sting', 'Veil', 'Beeswax', 'Queen']],
  [
    { note: 'flatmate who is always late and burns toast' },
    ['Alarm clock', 'Smoke alarm', 'Crumbs', 'Excuses', 'Charcoal', 'Missed bus'],
  ],
];
/** Nothing cut off in mid-word, and no markup. */
const PLAIN_WORDS = new RegExp(`^[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} '’&-]{1,${LONGEST_IDEA - 2}}$`, 'u');

/** The name is left out: it tells a model nothing, or the wrong thing. Asking again asks more boldly. */
const questionOn = ({ note = '', links = [] }: NotedCell): Question<string[]> => ({
  system: `Name ${IDEAS} things, one or two words each, that go with what this note is about.`,
  examples: EXAMPLES,
  data: { note },
  field: 'things',
  format: {
    type: 'array',
    items: { type: 'string', minLength: 2, maxLength: LONGEST_IDEA },
    minItems: IDEAS,
    maxItems: IDEAS,
  },
  schema: z.array(z.string()),
  maxTokens: 80,
  temperature: links.length > 0 ? 0.8 : 0.3,
  seed: seedFrom(note, ...links) % 2 ** 31,
});

/** A cell's links, with what a model adds to them from its note. */
export async function widen(ask: Ask, thinker: Thinker, cell: NotedCell): Promise<string[]> {
  const answer = cell.note?.trim() ? await ask(questionOn(cell)) : null;
  const offered = (answer?.value ?? []).slice(0, IDEAS).map((idea) => idea.trim());
  // One word from an example may be right for this note too. Several are a copy.
  const copied = EXAMPLES.map(([, things]) => offered.filter((idea) => things.includes(idea)));
  const parroted = cell.note?.match(/\b(?:bees?|late|toast)\b/i)
    ? []
    : copied.filter(({ length }) => length > 1).flat();
  const ideas = offered.filter((idea) => PLAIN_WORDS.test(idea) && !parroted.includes(idea));
  return [...(cell.links ?? []), ...(await thinker.run('freshIdeas', { cell, ideas }))].slice(0, MAX_LINKS);
}

/** For the editor. It gives way to any table that is waiting for the model. */
export async function widenWith(
  models: Models,
  { model: name, ...cell }: NotedCell & { model: string },
  thinker: Thinker,
  signal: AbortSignal,
): Promise<Result<string[]>> {
  const { result, fault } = await models
    .linkTo(name)
    .interview(
      { signal, canWait: true },
      async ({ ask, trust }) => trust.chains > 0 && widen(ask, thinker, cell),
    );
  if (fault) return refusalFor(fault, name);
  return result ? accept(result) : refuse('not-trusted', noteText.notTrusted(name));
}

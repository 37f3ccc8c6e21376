import { z } from 'zod';
import type { PersonalityId } from '@shared/games/theory/bots';
import type { Format, Question } from '../../../model/question';

const ENTRY: Format = { type: 'string', minLength: 2, maxLength: 28 };
/** A small model's fifth is often nonsense. */
const ASSOCIATIONS = 4;

const STYLES: Record<PersonalityId, string> = {
  plain: 'everyday things',
  punster: 'puns and sound-alikes',
  rambler: 'surprising detours',
  fan: 'films, TV and pop stars',
  scholar: 'myth, history and science',
  paranoid: 'spies and cover-ups',
};

/** The same for every seat, so that one answer serves them all. */
export const associationsQuestion = (thing: string): Question<string[]> => ({
  system: 'Name four everyday words that a thing brings to mind, best first.',
  examples: [
    [{ thing: 'Haggis' }, ['Scotland', 'sheep', 'sausage', 'bagpipes']],
    [{ thing: 'Nikola Tesla' }, ['inventor', 'electricity', 'lightning', 'pigeon']],
  ],
  data: { thing },
  field: 'words',
  format: { type: 'array', items: ENTRY, minItems: ASSOCIATIONS, maxItems: ASSOCIATIONS },
  schema: z.array(z.string()).min(1),
  maxTokens: 90,
  temperature: 0,
  seed: 0,
});

export const linksQuestion = (from: string, to: string, seed: number): Question<string[]> => ({
  system: 'Link two things by word association. Each word must bring the next to mind.',
  examples: [
    [{ from: 'cow', to: 'mouse' }, ['milk', 'cheese']],
    [{ from: 'cold feet', to: 'paper shower' }, ['wedding', 'confetti']],
    [{ from: 'thunder', to: 'salad' }, ['Zeus', 'Greece', 'olive']],
  ],
  data: { from, to },
  field: 'via',
  format: { type: 'array', items: ENTRY, minItems: 2, maxItems: 4 },
  schema: z.array(z.string()).min(1),
  maxTokens: 80,
  temperature: 0.5,
  seed,
});

/** For a model that has earned a free hand. A small one only babbles when asked for wit. */
export const wittyLinksQuestion = (
  from: string,
  to: string,
  seed: number,
  personality: PersonalityId,
): Question<string[]> => ({
  ...linksQuestion(from, to, seed),
  system:
    'Link two things by word association, to make a party laugh. Each entry must follow from the one before ' +
    'on first hearing, by a pun, a double meaning, an idiom or a sharp reference.',
  examples: [
    [{ style: STYLES.punster, from: 'moon', to: 'chess' }, ['night shift', 'knight']],
    [{ style: STYLES.paranoid, from: 'garden', to: 'phone' }, ['mole', 'a plant', 'bug']],
  ],
  data: { style: STYLES[personality], from, to },
  temperature: 0.8,
});

import { cardsLeft, type Case, type CaseStep } from '@shared/games/theory/case';
import { at } from '@shared/lists';
import { accept, refuse, type Result } from '@shared/result';
import { caseRefusals } from '@shared/text/daily-case';
import { isSaying } from '../../../words/sayings';
import { capitalised } from '../../../words/spelling';
import { hear, type Heard } from '../hearing';
import { stepBetween } from '../step';

export interface Attempt {
  cards: Case;
  /** The steps so far, after the keyword. */
  trail: CaseStep[];
}

/** Short of being sure, the bots give a step the benefit of the doubt down to this. */
const STRETCH = 0.42;

const isSame = (a: Heard, b: Heard): boolean =>
  a.key === b.key || (a.word !== undefined && a.word === b.word);

/** Words that are only put side by side would be two steps for the price of one. */
const isOneThing = ({ word, text, tokens, meanings, patter }: Heard): boolean =>
  word !== undefined || isSaying(text) || patter.length > 0 || (tokens.length === 1 && meanings.length > 0);

/** How the bots get from one entry to another, if they do. */
export function linkBetween(from: string, to: string): CaseStep['link'] | undefined {
  const { followed, kind, sense } = stepBetween(hear(from), hear(to));
  if (!followed) return sense >= STRETCH ? 'stretch' : undefined;
  return kind === 'pun' || kind === 'saying' || kind === 'sideways' ? kind : 'obvious';
}

export const lastOf = ({ cards, trail }: Attempt): string => trail.at(-1)?.text ?? cards.keyword;

/** The step that a text makes from the end of the trail, if the bots follow it. */
export function checkStep({ text, ...attempt }: Attempt & { text: string }): Result<CaseStep> {
  const { cards, trail } = attempt;
  const heard = hear(text);
  const isHeard = (other: string): boolean => isSame(heard, hear(other));

  const pinned = [cards.keyword, ...trail.map((step) => step.text)].find(isHeard);
  if (pinned) return refuse('repeated', caseRefusals.repeated(pinned));
  const card = [...cards.accomplices, cards.culprit].find(isHeard);
  const role = card && (card === cards.culprit ? 'culprit' : 'accomplice');
  const wanted = cardsLeft(cards, trail);
  if (card && !wanted.includes(card)) return refuse('too-soon', caseRefusals.tooSoon(at(wanted, 0)));
  if (!card && !isOneThing(heard)) {
    const isPhrase = heard.tokens.length > 1 && heard.meanings.length > 0;
    return refuse('unknown-word', (isPhrase ? caseRefusals.twoThings : caseRefusals.unknown)(text));
  }

  const entry = card ?? capitalised(text);
  const from = lastOf(attempt);
  const link = linkBetween(from, entry);
  if (!link) return refuse('not-followed', caseRefusals.notFollowed(from, entry));
  return accept({ text: entry, link, ...(role && { role }) });
}

/** The trail that these entries make, if every one is followed. */
export function walk(cards: Case, entries: readonly string[]): CaseStep[] | undefined {
  const trail: CaseStep[] = [];
  for (const text of entries) {
    const step = checkStep({ cards, trail, text });
    if (!step.ok) return undefined;
    trail.push(step.value);
  }
  return trail;
}

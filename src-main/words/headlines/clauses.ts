import { at } from '@shared/lists';
import type { Mark } from '@shared/games/scorpion/constants';
import { isDescribing } from './grammar';
import type { Parse } from './parse';
import type { Slot } from './steps';
import type { Term } from './term';

export interface Word {
  term: Term;
  /** The punctuation before it. */
  mark: Mark | null;
  /** It describes a noun, rather than being one. */
  modifier: boolean;
}

/** A noun phrase, with its head last. */
export type Phrase = Word[];

export interface Attachment {
  preposition: Term;
  phrase: Phrase;
}

/** Who did what to whom. A clause with no verb is a label; a verb with no subject borrows the one before. */
export interface Clause {
  subject: Phrase;
  about: Attachment[];
  verb: { term: Term; mood: 'verb' | 'command' | 'passive'; reports: boolean } | null;
  object: Phrase;
  details: Attachment[];
}

export interface Reading {
  clauses: Clause[];
  /** `…, Elvis Claims` */
  source: { phrase: Phrase; verb: Term | null };
  /** Cards that the grammar could not use. */
  strays: Term[];
}

const emptyClause = (): Clause => ({ subject: [], about: [], verb: null, object: [], details: [] });

function phraseFor(slot: Slot, clause: Clause, { source }: Reading): Phrase | undefined {
  if (slot === 'subject' || slot === 'later') return clause.subject;
  if (slot === 'object') return clause.object;
  if (slot === 'source') return source.phrase;
  if (slot === 'about' || slot === 'opener') return clause.about.at(-1)?.phrase;
  return slot === 'detail' ? clause.details.at(-1)?.phrase : undefined;
}

export function readingOf({ terms, steps }: Parse): Reading {
  const reading: Reading = { clauses: [emptyClause()], source: { phrase: [], verb: null }, strays: [] };
  steps.forEach(({ rule: { slot, opens, mark, to } }, index) => {
    const term = at(terms, index);
    if (opens) reading.clauses.push(emptyClause());
    const clause = at(reading.clauses, reading.clauses.length - 1);
    const phrase = phraseFor(slot, clause, reading);
    phrase?.push({
      term,
      mark: phrase.length > 0 ? (mark ?? null) : null,
      modifier: isDescribing(to),
    });
    if (slot === 'stray') reading.strays.push(term);
    if (slot === 'says') reading.source.verb = term;
    if (slot === 'preposition')
      (to === 'detail.open' ? clause.details : clause.about).push({ preposition: term, phrase: [] });
    if (slot === 'verb' || slot === 'command' || slot === 'passive') {
      // `Elvis Claims Gopher Sinks`: what is claimed is a clause of its own.
      clause.verb = { term, mood: slot, reports: to === 'subject.open' };
      if (clause.verb.reports) reading.clauses.push(emptyClause());
    }
  });
  return {
    ...reading,
    clauses: reading.clauses.filter(({ subject, about, verb }) => verb || subject.length + about.length > 0),
  };
}

export const headOf = (phrase: Phrase): Term => at(phrase, phrase.length - 1).term;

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

/** What one card does in a reading. */
export interface Cue {
  slot: Slot;
  /** The punctuation that it wants before it. */
  mark?: Mark;
  /** It begins another clause. */
  opens?: boolean;
  /** It describes a noun that is still to come. */
  describes?: boolean;
  /** A preposition that follows the verb. */
  trails?: boolean;
  /** `Elvis Claims Gopher Sinks`: what is claimed is a clause of its own. */
  reports?: boolean;
}

export function readingFrom(terms: readonly Term[], cues: readonly Cue[]): Reading {
  const reading: Reading = { clauses: [emptyClause()], source: { phrase: [], verb: null }, strays: [] };
  cues.forEach(({ slot, opens, mark, describes = false, trails, reports = false }, index) => {
    const term = at(terms, index);
    if (opens) reading.clauses.push(emptyClause());
    const clause = at(reading.clauses, reading.clauses.length - 1);
    const phrase = phraseFor(slot, clause, reading);
    phrase?.push({ term, mark: phrase.length > 0 ? (mark ?? null) : null, modifier: describes });
    if (slot === 'stray') reading.strays.push(term);
    if (slot === 'says') reading.source.verb = term;
    if (slot === 'preposition')
      (trails ? clause.details : clause.about).push({ preposition: term, phrase: [] });
    if (slot === 'verb' || slot === 'command' || slot === 'passive') {
      clause.verb = { term, mood: slot, reports };
      if (reports) reading.clauses.push(emptyClause());
    }
  });
  return {
    ...reading,
    clauses: reading.clauses.filter(({ subject, about, verb }) => verb || subject.length + about.length > 0),
  };
}

export const readingOf = ({ terms, steps }: Parse): Reading =>
  readingFrom(
    terms,
    steps.map(({ rule }) => ({
      ...rule,
      describes: isDescribing(rule.to),
      trails: rule.to === 'detail.open',
      reports: rule.to === 'subject.open',
    })),
  );

export const headOf = (phrase: Phrase): Term => at(phrase, phrase.length - 1).term;

import { at } from '@shared/lists';
import type { Clause, Reading } from '../../../words/headlines/clauses';
import { mention, type Mention } from '../../../words/headlines/mention';
import type { Parse } from '../../../words/headlines/parse';
import { weaknessOf } from '../../../words/headlines/faults';
import type { Cast } from './lines';
import { inFull, predicateOf, subjectOf, verbForm } from './prose';

/** Which opening a story needs, and what goes in its blanks. */
export interface Lead {
  shape: 'news' | 'sequel' | 'order' | 'label' | 'labels' | 'garbled';
  cast: Cast;
}

const PLEAS = ['urged the nation to', 'dared passers-by to', 'begged somebody to', 'told schoolchildren to'];

const said = (text: string): Mention => ({ text, plural: false });

/** `Gopher Disguised As Elvis` has no verb, but it does tell of something that happened. */
function asEvent(clause: Clause): Clause {
  const [first] = clause.about;
  if (clause.verb || !first || clause.subject.length === 0) return clause;
  return { ...clause, about: [], details: [...clause.about, ...clause.details] };
}

/** `earlier` is the last clause that said who acts. */
function sentenceOf(clause: Clause, earlier: Clause | undefined): string {
  const subject = subjectOf(clause);
  if (clause.verb?.mood === 'command') return `the public were urged to ${predicateOf(clause, true)}`;
  if (clause.subject.length === 0 && earlier?.verb?.mood === 'command')
    return `somebody duly ${predicateOf(clause, false)}`;
  if (clause.subject.length === 0 && earlier) return `then ${predicateOf(clause, subjectOf(earlier).plural)}`;
  if (clause.verb) return `${subject.text} ${predicateOf(clause, subject.plural)}`;
  const predicate = predicateOf(clause, subject.plural);
  const [first] = clause.details;
  if (!first) return `${subject.text} ${earlier ? 'looked on' : 'turned up'}`;
  // A participle is its own verb, and a plain preposition needs one.
  const speaksForItself = /(?:ed|en|ic|nd) \w+$/.test(first.preposition.key);
  return `${subject.text} ${predicate.replace(/^(\w+) seen/, speaksForItself ? '$1' : 'turned up')}`;
}

function newsOf(clauses: readonly Clause[], { source }: Reading): string {
  const told = clauses.reduce((before, clause, index) => {
    const earlier = clauses[index - 1];
    const sentence = sentenceOf(
      clause,
      clauses.slice(0, index).findLast(({ subject }) => subject.length > 0) ?? earlier,
    );
    if (!earlier) return sentence;
    if (earlier.verb?.reports) return `${before} that ${sentence}`;
    return `${before} ${clause.subject.length === 0 ? 'and' : 'while'} ${sentence}`;
  }, '');
  if (source.phrase.length === 0) return told;
  return `${told}, or so ${inFull(source.phrase).text} ${source.verb ? verbForm(source.verb, 'past') : 'said'}`;
}

/** A headline that does not read is not retold: the story is that it came out garbled, and `word` gets the blame. */
export function garbledLead(headline: Parse): Lead {
  const { terms } = headline;
  const { index } = weaknessOf(headline);
  // The answers are the cast, so the blame falls on the nearest headline word.
  const blamed = terms.slice(0, index + 1).findLast(({ whole }) => !whole) ?? at(terms, index);
  const [x, y] = terms.filter((term) => term.whole && term !== blamed).map(mention);
  return { shape: 'garbled', cast: { word: said(blamed.text), x, y } };
}

/** Retells a headline as a sentence, so that the story is about what the headline says. */
export function retelling(reading: Reading): Lead {
  const clauses = reading.clauses.map(asEvent);
  const [first, ...rest] = clauses;
  const isLabel = (clause: Clause): boolean => !clause.verb && clause.details.length === 0;
  if (!first) return { shape: 'label', cast: { topic: said('the whole affair') } };
  if (isLabel(first)) {
    const topic = subjectOf(first);
    const [second] = rest;
    if (!second) return { shape: 'label', cast: { topic } };
    if (rest.length === 1 && second.verb?.mood === 'command' && first.subject.at(-1)?.term.whole) {
      const plea = at(PLEAS, topic.text.length % PLEAS.length);
      return { shape: 'news', cast: { news: said(`${topic.text} ${plea} ${predicateOf(second, true)}`) } };
    }
    if (rest.length === 1 && isLabel(second))
      return { shape: 'labels', cast: { topic, other: subjectOf(second) } };
    return { shape: 'sequel', cast: { topic, news: said(newsOf(rest, reading)) } };
  }
  if (first.verb?.mood === 'command' && rest.length === 0)
    return { shape: 'order', cast: { order: said(predicateOf(first, true)) } };
  return { shape: 'news', cast: { news: said(newsOf(clauses, reading)) } };
}

/** The same news with no joke around it. A garbled headline has none. */
export function plainLead({ shape, cast: { news, topic, other, order } }: Lead): Mention | undefined {
  if (shape === 'news') return news;
  if (shape === 'sequel') return said(`${news?.text}, after ${topic?.text}`);
  if (shape === 'order') return said(`the public were urged to ${order?.text}`);
  return topic && said(`there was talk of ${topic.text}${other ? ` and ${other.text}` : ''}`);
}

import { titleCase } from '@shared/games/scorpion/headlines';
import { at } from '@shared/lists';
import { DELIGHTS, SPARKS } from '@shared/text/scorpion-delights';
import { MERITS, REMARKS } from '@shared/text/scorpion-reasons';
import { headOf, type Phrase, type Reading } from './clauses';
import { sparkBetween } from './clues';
import { oneOf } from './faults';
import { mention } from './mention';
import { pieceOf } from './pieces';
import type { Understanding } from './understand';

/** From this chance of a smile, the editor talks about the joke and not the grammar. */
const AMUSING = 0.12;

const name = (phrase: Phrase): string => titleCase(headOf(phrase).text);
const who = (phrase: Phrase): string => mention(headOf(phrase)).text;

function labelMerits(phrase: Phrase): string[] {
  const before = phrase.at(-2);
  if (!before) return REMARKS.unusual;
  return MERITS[before.modifier ? 'described' : 'label'](titleCase(before.term.text), name(phrase));
}

function meritsOf({ clauses, source }: Reading): string[] {
  const [first] = clauses;
  const [main, second] = clauses.flatMap((clause) =>
    clause.verb ? { ...clause, verb: clause.verb.term.text, mood: clause.verb.mood } : [],
  );
  if (source.phrase.length > 0) return MERITS.sourced(name(source.phrase));
  if (main && second) return MERITS.twoActs(main.verb, second.verb);
  if (main && first && !first.verb && first.subject.length > 0)
    return MERITS.topic(name(first.subject), main.verb);
  if (main?.subject.length === 0) return MERITS.command(main.verb);
  if (main?.mood === 'passive') return MERITS.fate(name(main.subject), main.verb);
  if (main?.object.length === 0) return MERITS.event(name(main.subject), main.verb);
  if (main) return MERITS.action(name(main.subject), main.verb, name(main.object));
  if (!first) return REMARKS.unusual;
  const [about] = first.about;
  if (first.subject.length === 0) return about ? MERITS.feature(about.preposition.text) : REMARKS.unusual;
  if (!about?.phrase.length) return labelMerits(first.subject);
  return MERITS.placed(name(first.subject), about.preposition.text, name(about.phrase));
}

/** Remarks on each word that plays on what its answer is famous for. */
function sparksIn({ frame, terms }: Understanding): string[] {
  return (frame?.ties ?? []).flatMap(({ from, to, tie }) => {
    const [word, answer] = [at(terms, from), at(terms, to)];
    const trait = frame && sparkBetween(pieceOf(word), pieceOf(answer), tie, at(frame.positions, from).part);
    return trait ? SPARKS[trait](mention(answer).text, word.text) : [];
  });
}

/** Remarks on how the joke is built. */
function delightsIn({ clauses: [first, second] }: Reading): string[] {
  if (!first?.verb || first.subject.length === 0) return [];
  const subject = who(first.subject);
  if (second?.verb) {
    const verb = second.verb.term.text;
    if (second.subject.length > 0) return DELIGHTS.bystander(subject, who(second.subject));
    return DELIGHTS[second.object.length > 0 ? 'spree' : 'afterthought'](subject, verb);
  }
  const phrase = [first.subject, first.object].find((words) =>
    words.some(({ mark }) => mark === 'possessive'),
  );
  if (phrase)
    return DELIGHTS.belonging(
      who(
        phrase.slice(
          0,
          phrase.findIndex(({ mark }) => mark),
        ),
      ),
      who(phrase),
    );
  return first.object.length > 0 ? DELIGHTS.pairing(subject, who(first.object)) : [];
}

/** Why a line that reads is worth printing. */
export function praiseFor(line: Understanding): string {
  const hasTwoSubjects =
    line.reading.clauses.filter(({ subject, verb }) => verb && subject.length > 0).length > 1;
  const jokes = [sparksIn(line), line.fun >= AMUSING || hasTwoSubjects ? delightsIn(line.reading) : []];
  const remark = oneOf(jokes.find((remarks) => remarks.length > 0) ?? meritsOf(line.reading), line);
  return remark.charAt(0).toUpperCase() + remark.slice(1);
}

// What a bot is told about a card that the graph lacks, before it writes again.
import type { Fact } from '@shared/knowledge';
import { partsOf } from '../../../words/anchors';
import { lexicon } from '../../../words/lexicon';
import { entryOf } from '../../../words/navigator';
import { hear } from '../hearing';
import { usableEntries } from './list-entries';

/** A small model's first answers are nearly always right. After them it may run on into anything. */
const TAKEN_ON_TRUST = 2;
/** Word vectors this alike belong to one field. */
const SAME_FIELD = 0.4;
const BLAND = 0.6;

function areKin(text: string, other: string): boolean {
  const graph = lexicon();
  const others = hear(other).meanings;
  return hear(text).meanings.some((word) =>
    others.some(
      (each) => graph.link(word, each)?.bySound === false || graph.similarity(word, each) >= SAME_FIELD,
    ),
  );
}

/** "Portuguese dessert" only describes its card. "Portuguese" and "Dessert" each lead somewhere. */
function inSingleWords(entry: string): string[] {
  const graph = lexicon();
  if (graph.find(entry) !== undefined) return [entry];
  const parts = partsOf(entry).filter(
    ({ word }) => word < graph.sayable && graph.trait(word, 'bland') < BLAND,
  );
  return parts.toSorted((a, b) => b.fit - a.fit).map(({ word }) => entryOf(word));
}

/** "Tetanus" for Steve Irwin goes, since it has nothing to do with him, "wildlife" or "crocodile". */
function believable({ text, links }: Fact): string[] {
  const entries = usableEntries(links, [text]);
  const sure = [text, ...entries.slice(0, TAKEN_ON_TRUST)];
  return entries.filter((entry, place) => place < TAKEN_ON_TRUST || sure.some((each) => areKin(entry, each)));
}

export const factsFrom = ({ told }: { told: Fact[] }): Fact[] =>
  told
    .map((fact) => ({
      text: fact.text,
      links: usableEntries(believable(fact).flatMap(inSingleWords), [fact.text]),
    }))
    .filter(({ links }) => links.length > 0);

import { MAX_LINK } from '@shared/contract/deck-limits';
import { withoutArticle } from '@shared/games/scorpion/headlines';
import type { Ask } from '../model/question';
import { isTactless } from '../words/tact';
import { lexicon, type Word } from '../words/lexicon';
import { contentTokensOf } from '../words/spelling';
import { linksQuestion } from './questions';
import type { Subject } from './subject';

/** Bots find their way from "A tartan blanket" by its words, but the words of "Ben Nevis" would mislead them. */
export function needsLinks(text: string): boolean {
  const graph = lexicon();
  if (graph.find(text) !== undefined) return false;
  const isName = /^\p{Lu}.* \p{Lu}\S*$/u.test(withoutArticle(text));
  return isName || graph.find(contentTokensOf(text).at(-1) ?? '') === undefined;
}

/** Words of the graph that a text brings to mind: the model's, and then the subject's own. */
export async function linksOf(ask: Ask, subject: Subject, text: string): Promise<string[]> {
  const graph = lexicon();
  const answer = await ask(linksQuestion(subject.topic, text));
  const named: Word[] = (answer?.value ?? []).flatMap((link) => graph.find(link) ?? []);
  return [...new Set([...named, ...subject.words.slice(0, 3)])]
    .filter((word) => word < graph.sayable)
    .map((word) => graph.label(word))
    .filter((link) => link.length <= MAX_LINK && !isTactless(link) && subject.suitsAudience(link));
}

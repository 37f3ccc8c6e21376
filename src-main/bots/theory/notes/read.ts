import type { NotedCell } from '@shared/card-notes';
import type { NoteReading } from '@shared/contract/card-notes';
import { lexicon } from '../../../words/lexicon';
import { waysBy } from '../../../words/lore';
import { wordsOfNote } from '../../../words/note-words';
import { contentTokensOf, shareRoot } from '../../../words/spelling';

const LONGEST_IDEA = 3;
const VAGUE = 0.6;
/** A player may write this of a relative. A model may not think it up. */
const GRIM =
  /\b(?:disease|illness|disorder|dead|death|dying|funeral|grave|obes\w+|alcoholi\w+|heart attack|\w+(?:sema|itis|osis))s?\b/i;

const isSaid = (link: string): boolean => waysBy(link).length > 0;

/** For the editor, which shows what a note is good for as it is typed. */
export function readNote({ note = '', links = [] }: NotedCell): NoteReading {
  const words = [...new Set(wordsOfNote(note))];
  return { words, unsaid: [...words, ...links].filter((link) => !isSaid(link)) };
}

/** Those of a model's ideas that add something: short, definite, sayable, and not already in the cell. */
export function freshIdeas({ cell, ideas }: { cell: NotedCell; ideas: string[] }): string[] {
  const said = [cell.text, cell.note ?? '', ...(cell.links ?? [])].flatMap(contentTokensOf);
  return ideas.filter((idea) => {
    const tokens = contentTokensOf(idea);
    const word = lexicon().find(idea);
    const isVague = word !== undefined && lexicon().trait(word, 'bland') > VAGUE;
    const isOld = tokens.every((token) => said.some((other) => other === token || shareRoot(token, other)));
    if (isOld || isVague || GRIM.test(idea) || tokens.length > LONGEST_IDEA || !isSaid(idea)) return false;
    said.push(...tokens);
    return true;
  });
}

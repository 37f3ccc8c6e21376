import { CARD_KINDS, type Stock } from '@shared/cards';
import { isBlankNote } from '@shared/card-notes';
import type { Fact, TableNotes } from '@shared/knowledge';
import { cellsOf } from './card-rules';
import type { ReviewedDeck } from './review';

/** In characters. Every bot's task carries these, so a huge deck gives only its first few hundred. */
const ROOM_FOR_EVERYONE = 40_000;
/** One text may be noted on many cards. */
const FACTS_PER_TEXT = 3;

function* factsIn({ details }: ReviewedDeck): Generator<Fact> {
  for (const [cells, { notes = [] }] of details)
    for (const [place, text] of cells.entries()) {
      const { note, links = [] } = notes[place] ?? {};
      if (!isBlankNote(notes[place])) yield { text, links, ...(note && { note }) };
    }
}

/** What a table keeps of its decks' notes. Undefined where there is nothing to keep. */
export function notesFor(decks: ReviewedDeck[], stock: Stock): TableNotes | undefined {
  const texts = CARD_KINDS.flatMap((kind) => stock[kind].flatMap((card) => cellsOf(kind, card)));
  const inStock = new Set(texts.map((text) => text.toLowerCase()));
  const notes: TableNotes = { everyone: [], dealt: [] };
  const counts = new Map<string, number>();
  for (const deck of decks) {
    let room = ROOM_FOR_EVERYONE / decks.length;
    for (const fact of factsIn(deck)) {
      const name = fact.text.toLowerCase();
      const earlier = counts.get(name) ?? 0;
      if (earlier >= FACTS_PER_TEXT) continue;
      counts.set(name, earlier + 1);
      if (fact.note && room > 0) {
        room -= JSON.stringify(fact).length;
        notes.everyone.push(fact);
      } else if (inStock.has(name)) notes.dealt.push(fact);
    }
  }
  return notes.everyone.length + notes.dealt.length > 0 ? notes : undefined;
}

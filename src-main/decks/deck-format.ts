import { z } from 'zod';
import { MAX_CELLS } from '@shared/contract/deck-limits';
import { cellNoteSchema, deckNameSchema, ownCardSchema, type Deck } from '@shared/contract/decks';
import { parseJson, type JsonFormat } from '../storage/json-file';

const deckSchema = z.object({ name: deckNameSchema, cards: z.array(ownCardSchema) });
const remainsSchema = z.object({ name: deckNameSchema.catch(''), cards: z.array(z.unknown()).catch([]) });

/** Damage to one note costs neither its card nor the card's other notes. */
const cardRemainsSchema = ownCardSchema.extend({
  notes: z.array(cellNoteSchema.catch({})).max(MAX_CELLS).optional().catch(undefined),
  roles: ownCardSchema.shape.roles.catch(undefined),
});

function salvage(damaged: unknown): Deck {
  const { name, cards } = remainsSchema.catch({ name: '', cards: [] }).parse(damaged);
  return { name, cards: cards.flatMap((card) => cardRemainsSchema.safeParse(card).data ?? []) };
}

/** Null stands for a deck that is missing or cannot be read. */
export const DECK_FORMAT: JsonFormat<Deck | null> = { version: 1, schema: deckSchema, empty: null, salvage };

const CARD_START = '{"id":';

/** The whole cards in a file that is no longer JSON. A quote in a card's text is escaped, so it cannot look like a start. */
export function salvageTorn(text: string): Deck {
  const [head = '', ...pieces] = text.split(CARD_START);
  const name = parseJson(/"name":("(?:[^"\\]|\\.){0,400}")/.exec(head)?.[1] ?? '');
  const cards = pieces.map((piece) => parseJson(CARD_START + piece.slice(0, piece.lastIndexOf('"]}') + 3)));
  return salvage({ name, cards });
}

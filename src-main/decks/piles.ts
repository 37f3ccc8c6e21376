import { CARD_KINDS, type CardCounts, type CardKind } from '@shared/cards';
import type { DeckChoice, Supply } from '@shared/contract/decks';
import { at, sum } from '@shared/lists';
import { builtInDeck } from './built-in';
import { cardFrom, cellsOf, keyOf } from './card-rules';
import type { DeckStore } from './deck-store';
import { familyDeck, suitsFamily } from './family';

const SAMPLES = 3;

/** One deck's cards of one kind. */
export interface Pile {
  /** Under which the dealer remembers what it dealt. */
  name: string;
  cards: unknown[];
}

export interface Demand {
  needed: CardCounts;
  decks: DeckChoice | undefined;
  family: boolean;
}

export interface Source {
  supply: Supply;
  own: Pile[];
  builtIn: Pile;
}

/** What a table draws on for each kind that it needs. No card is in two piles, and a deleted deck counts as empty. */
export function sourcesFor({ needed, decks: choice, family }: Demand, store: DeckStore): Source[] {
  const kinds = CARD_KINDS.filter((kind) => needed[kind]);
  const decks = [...new Set(kinds.length > 0 ? choice?.own : [])].flatMap((id) => {
    const opened = store.open(id);
    return opened.ok ? { id, ...opened.value } : [];
  });

  return kinds.map((kind: CardKind) => {
    const seen = new Set<string>();
    const repeated: string[] = [];
    const isNew = (cells: string[]): boolean => {
      const before = seen.size;
      if (seen.add(keyOf(kind, cells)).size === before) repeated.push(at(cells, 0));
      return seen.size > before;
    };
    const own = decks.map(({ id, playable, details }) => ({
      name: `${id}/${kind}`,
      cards: playable[kind]
        .filter((cells) => (!family || suitsFamily(cells)) && isNew(cells))
        .map((cells) => {
          const roles = details.get(cells)?.roles;
          return roles ? { ...cardFrom(kind, cells), roles } : cardFrom(kind, cells);
        }),
    }));
    const ownCount = sum(own.map(({ cards }) => cards.length));
    const borrowed = choice?.builtIn === false && ownCount === 0;
    const usesBuiltIn = choice?.builtIn !== false || borrowed;
    const builtIn = usesBuiltIn ? (family ? familyDeck : builtInDeck)(kind) : [];
    const cards = builtIn.filter((card) => isNew(cellsOf(kind, card)));
    return {
      own,
      builtIn: { name: family ? `family ${kind}` : kind, cards },
      supply: {
        kind,
        need: needed[kind] ?? 0,
        have: seen.size,
        own: ownCount,
        duplicates: repeated.length,
        duplicateSamples: repeated.slice(0, SAMPLES),
        borrowed,
      },
    };
  });
}

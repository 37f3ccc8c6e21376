import type { CardKind, Stock } from '@shared/cards';
import { createRandom, seedFrom, type Random } from '@shared/random';
import { accept, refuse, type Result } from '@shared/result';
import { deckText } from '@shared/text/decks';
import { familyText } from '@shared/text/family';
import { buildStock } from './deal';
import type { DeckStore } from './deck-store';
import { sourcesFor, type Demand, type Pile, type Source } from './piles';

/** The fingerprints of the cards dealt from each pile since it was last used up. */
export type Used = Record<string, number[]>;

export interface Mix extends Demand {
  /** How many of each kind's last cards lie in reserve, and are seldom drawn. */
  spare?: number;
  seed: number;
  used: Used;
}

const fingerprint = (card: unknown): number => seedFrom(JSON.stringify(card));

function draw({ name, cards }: Pile, count: number, random: Random, used: Used): unknown[] {
  if (count === 0) return [];
  const seen = new Set(used[name]);
  const [fresh, dealtBefore]: [unknown[], unknown[]] = [[], []];
  for (const card of random.shuffled(cards)) {
    if (fresh.length === count) break;
    (seen.has(fingerprint(card)) ? dealtBefore : fresh).push(card);
  }
  const hand = [...fresh, ...dealtBefore].slice(0, count);
  used[name] = [...(fresh.length < count ? [] : seen), ...hand.map(fingerprint)];
  return hand;
}

/** Shares a count out evenly, with the larger piles making up what the smaller ones lack. */
function shareOut(count: number, piles: Pile[]): [Pile, number][] {
  const smallestFirst = piles.toSorted((a, b) => a.cards.length - b.cards.length);
  return smallestFirst.map((pile, place) => {
    const share = Math.min(pile.cards.length, Math.ceil(count / (piles.length - place)));
    count -= share;
    return [pile, share];
  });
}

/** Built-in cards where they last, and not remembered as dealt, so that no own card misses its turn here. */
function reserve({ own, builtIn }: Source, hand: unknown[], count: number, random: Random): unknown[] {
  if (count === 0) return [];
  const rest = [builtIn.cards, own.flatMap(({ cards }) => cards)].flatMap((cards) => random.shuffled(cards));
  return rest.filter((card) => !hand.includes(card)).slice(0, count);
}

/** Half of the deal is the players' own, however small their decks are beside the built-in one. */
function dealKind(source: Source, spare: number, random: Random, used: Used): unknown[] {
  const { supply, own, builtIn } = source;
  if (supply.own === 0) return draw(builtIn, supply.need, random, used);
  const need = supply.need - spare;
  const ownCount = Math.min(supply.own, Math.max(Math.ceil(need / 2), need - builtIn.cards.length));
  const hand = draw(builtIn, need - ownCount, random, used);

  // Where there are more decks than cards to deal, chance says which take part.
  const piles = random.shuffled(own.filter(({ cards }) => cards.length > 0)).slice(0, ownCount);
  for (const [pile, share] of shareOut(ownCount, piles)) hand.push(...draw(pile, share, random, used));
  return [...random.shuffled(hand), ...reserve(source, hand, spare, random)];
}

/** One table's cards, and what is now used of the piles that they came from. */
export function mixStock(mix: Mix, store: DeckStore): Result<{ stock: Stock; used: Used }> {
  const sources = sourcesFor(mix, store);
  const tooFew = mix.family ? familyText.tooFewCards : deckText.tooSmall;
  for (const { kind, have, need } of sources.map(({ supply }) => supply))
    if (have < need) return refuse('deck-too-small', tooFew(kind, have, need));

  const [random, used] = [createRandom(mix.seed), { ...mix.used }];
  const stock = buildStock(<Kind extends CardKind>(kind: Kind) => {
    const source = sources.find(({ supply }) => supply.kind === kind);
    return (source ? dealKind(source, mix.spare ?? 0, random, used) : []) as Stock[Kind];
  });
  const changed = Object.entries(used).filter(([pile, cards]) => cards !== mix.used[pile]);
  return accept({ stock, used: Object.fromEntries(changed) });
}

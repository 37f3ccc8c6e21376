import { z } from 'zod';
import { DECK, isGeneral, SUITS, suitOf, without, type Card } from '@shared/games/generals/cards';
import { cardSchema, type Position } from '@shared/games/generals/contract';
import { frontsOf } from '@shared/games/generals/fronts';
import type { Setting } from '@shared/games/generals/puzzles';
import { BOOT_CAMP_SIZE, RECRUIT_COUNT, rulesFor } from '@shared/games/generals/sides';
import { commandingSides } from '@shared/games/generals/turns';
import { at } from '@shared/lists';
import { accept, refuse, type Refused, type Result } from '@shared/result';
import { SUIT_NAMES } from '@shared/text/generals-cards';

export const RULES = rulesFor(2);

const cardsSchema = z.array(cardSchema).max(DECK.length);

/** The protocol's view: the published game, seen by the player to move. */
export const viewSchema = z.object({
  mine: cardsSchema,
  theirs: cardsSchema,
  bootCamp: z.array(cardSchema).length(BOOT_CAMP_SIZE),
  recruits: z.array(cardSchema).length(RECRUIT_COUNT),
  discard: cardsSchema,
  deckSize: z.int().min(0),
  paratrooper: cardSchema.nullable(),
  theirParatrooper: z.boolean(),
  seen: z.array(cardSchema).default([]),
});
type PlainView = z.infer<typeof viewSchema>;

function checkArmies(field: string, cards: readonly Card[]): Refused | null {
  for (const suit of SUITS) {
    const suited = cards.filter((card) => suitOf(card) === suit);
    const generals = suited.filter(isGeneral).length;
    if (generals > 1 || suited.length - generals > RULES.soldierLimit)
      return refuse(
        'impossible-army',
        `view.${field} has too many ${SUIT_NAMES[suit]}: a suit holds one general and ${RULES.soldierLimit} soldiers at most.`,
      );
  }
  return null;
}

function checkCards(view: PlainView): Refused | null {
  const { mine, theirs, bootCamp, recruits, discard, paratrooper, theirParatrooper, deckSize, seen } = view;
  const known = [
    ...mine,
    ...theirs,
    ...bootCamp,
    ...recruits,
    ...discard,
    ...(paratrooper ? [paratrooper] : []),
  ];
  const twice = known.find((card, index) => known.indexOf(card) < index);
  if (twice) return refuse('duplicate-card', `${twice} is in the view twice.`);

  const total = known.length + Number(theirParatrooper) + deckSize;
  if (total !== DECK.length)
    return refuse(
      'impossible-count',
      `With a deck of ${deckSize} the view has ${total} cards, not ${DECK.length}.`,
    );
  if (theirParatrooper && without(DECK, [...known, ...seen]).length === 0)
    return refuse('impossible-count', 'Every card has been seen, so none is left to be their Paratrooper.');
  return null;
}

/** The position that a view describes, with its player as seat 0, if the rules allow it. */
export function positionFrom(view: PlainView): Result<Position> {
  const { mine, theirs, bootCamp, recruits, discard, deckSize } = view;
  const problem = checkCards(view) ?? checkArmies('mine', mine) ?? checkArmies('theirs', theirs);
  if (problem) return problem;
  const armies = [mine, theirs];
  if (commandingSides(RULES, frontsOf(armies)).length > 0)
    return refuse('game-over', 'One player already leads three suits, so the game is over.');
  const paratroopers = [view.paratrooper !== null, view.theirParatrooper];
  return accept({
    rules: RULES,
    armies,
    bootCamp,
    recruits,
    discard,
    deckSize,
    paratroopers,
    mover: 0,
    turnsPlayed: 0,
  });
}

export function plainView({ position, paratrooper, seen }: Setting): PlainView {
  const { armies, bootCamp, recruits, discard, deckSize, paratroopers, mover } = position;
  const [mine, theirs] = [at(armies, mover), at(armies, 1 - mover)];
  const theirParatrooper = at(paratroopers, 1 - mover);
  return { mine, theirs, bootCamp, recruits, discard, deckSize, paratrooper, theirParatrooper, seen };
}

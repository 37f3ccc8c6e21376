import { at } from '@shared/lists';
import { nameOf } from './cards';
import { holdingsOf, lead, LEADS_TO_WIN, ranksIn, surplus } from './holdings';
import type { Placement, Turn, View } from './protocol';

export type Result = 'win' | 'loss' | null;

type Armies = Pick<View, 'mine' | 'theirs'>;

function placements({ bootCamp, paratrooper }: View): Placement[] {
  const basic = bootCamp.flatMap((take) =>
    bootCamp.filter((give) => give !== take).map((give) => ({ take, give })),
  );
  return paratrooper ? [...basic, { paratrooper: 'self' }, { paratrooper: 'opponent' }] : basic;
}

export function armiesAfter(view: View, turn: Turn): Armies {
  const [toMe, toThem] =
    'take' in turn
      ? [turn.take, turn.give]
      : turn.paratrooper === 'self'
        ? [view.paratrooper, null]
        : [null, view.paratrooper];
  const join = (cards: string[], added: string | null): string[] =>
    (added ? [...cards, added] : cards).filter((card) => !turn.discards.includes(card));
  return { mine: join(view.mine, toMe), theirs: join(view.theirs, toThem) };
}

/** Each way to bring one side back within the limits. A turn adds one card to a side, so one at most goes. */
function discardChoices(cards: string[]): string[][] {
  const choices = holdingsOf(cards).flatMap((holding, suit) =>
    ranksIn(surplus(holding)).map((rank) => [nameOf(16 * suit + rank)]),
  );
  return choices.length > 0 ? choices : [[]];
}

export function legalTurns(view: View): Turn[] {
  return placements(view).flatMap((placement) => {
    const { mine, theirs } = armiesAfter(view, { ...placement, discards: [] });
    const others = discardChoices(theirs);
    return discardChoices(mine).flatMap((own) =>
      others.map((other) => ({ ...placement, discards: [...own, ...other] })),
    );
  });
}

export function resultOf({ mine, theirs }: Armies): Result {
  const others = holdingsOf(theirs);
  const leads = holdingsOf(mine).map((own, suit) => lead(own, at(others, suit)));
  const wins = (side: number): boolean => leads.filter((leader) => leader === side).length >= LEADS_TO_WIN;
  return wins(1) ? 'win' : wins(-1) ? 'loss' : null;
}

import type { TableSnapshot } from '@shared/contract/snapshot';
import type { GeneralsTypes, Turn } from '@shared/games/generals/contract';

const isOpen = ({ take, give }: Turn): boolean => take !== 'paratrooper' && give !== 'paratrooper';

/** Leaves out the Paratrooper, the cards on offer for it, and every turn that would tell what it is. */
export function veil({ view, draft }: TableSnapshot<GeneralsTypes>): Partial<TableSnapshot<GeneralsTypes>> {
  const turns = view.ask?.kind === 'turn' ? view.ask.turns.filter(({ turn }) => isOpen(turn)) : null;
  return {
    view: { ...view, paratrooper: null, offer: [], ask: turns && { kind: 'turn', turns } },
    ...(draft && !isOpen(draft) && { draft: null, feedback: null }),
  };
}

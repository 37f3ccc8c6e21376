import type { Front, GeneralsView, LegalTurn, Side, Turn } from '@shared/games/generals/contract';
import { frontsOf } from '@shared/games/generals/fronts';
import { armiesAfter } from '@shared/games/generals/turns';
import { at } from '@shared/lists';
import { cardList } from '@shared/text/generals-cards';
import { PREVIEW, type SideLabel } from '@shared/text/generals-table';
import { discarding, finished, likelyDiscards, placedBy } from './half-turn';

export interface Forecast {
  result: LegalTurn['result'];
  words: string;
}

/** The fronts as a half-made turn would leave them. */
export function frontsAfter(view: GeneralsView, half: Turn): Front[] {
  const discards = [...half.discards, ...likelyDiscards(view, half)];
  return frontsOf(armiesAfter(view.position, placedBy(view, half), discards));
}

/** What `turn` would do to the table as it stands. */
export function forecast(view: GeneralsView, turn: Turn, label: (side: Side) => SideLabel): Forecast {
  const assumed = likelyDiscards(view, turn);
  const result = finished(view, discarding(turn, ...assumed))?.result ?? null;
  const changes = frontsAfter(view, turn).flatMap(({ suit, leader, margin }, index) => {
    const was = at(view.fronts, index);
    if (leader === was.leader) return margin === was.margin ? [] : PREVIEW.margin(suit, was.margin, margin);
    if (leader !== null) return PREVIEW.gains(label(leader), suit);
    return was.leader === null ? [] : PREVIEW.opens(label(was.leader), suit);
  });
  const effect = result ? PREVIEW[result] : changes.join(' ') || PREVIEW.noChange;
  return { result, words: assumed.length > 0 ? `${PREVIEW.assuming(cardList(assumed))} ${effect}` : effect };
}

import { computed } from 'vue';
import { online } from '@renderer/bridge';
import { useTable } from '@renderer/table/context';
import type { GeneralsTypes } from '@shared/games/generals/contract';
import { rivalsOf } from '@shared/games/generals/sides';
import { at, range } from '@shared/lists';
import { REVIEW } from '@shared/text/generals-review';
import { DRAFT, ORDERS } from '@shared/text/generals-table';
import { useScene } from '../scene';
import { forecast } from './forecast';
import { moverSide } from './half-turn';

interface Detail {
  words: string;
  tone?: 'win' | 'loss' | null;
  /** It repeats the log, which a screen reader has already read out. */
  isEcho?: boolean;
}

/** The two lines that say what to do next, and what would come of it. */
export function useOrders() {
  const table = useTable<GeneralsTypes>();
  const scene = useScene();

  const headline = computed((): string => {
    const { view, turn, rules } = scene;
    const mover = table.nameOf(view.position.mover);
    if (view.phase === 'draft') {
      const choosing = range(rules.seatCount).filter((seat) => !view.position.paratroopers[seat]);
      return view.ask ? DRAFT.title : DRAFT.waiting(choosing.map((seat) => table.nameOf(seat)));
    }
    if (scene.review.shown) return REVIEW.turn(view.position.turnsPlayed + 1, mover);
    if (turn.held) return turn.held === 'paratrooper' ? ORDERS.sendParatrooper : ORDERS.sendCard(turn.held);
    if (turn.overflow) return ORDERS.discard(scene.label(turn.overflow.side), at(turn.overflow.cards, 0));
    if (turn.stage === 'take') return ORDERS.take(table.localSeats.value.length > 1 ? mover : null);
    if (turn.stage === 'give') return ORDERS.give(rivalsOf(rules, moverSide(view)).map(scene.label));
    if (turn.stage === 'confirm') return ORDERS.confirm;
    if (turn.stage === 'sent') return online.value ? ORDERS.sending : ORDERS.unsent;
    return ORDERS.waiting(mover);
  });

  const detail = computed((): Detail => {
    const { view, turn, hint, review } = scene;
    if (review.shown) return { words: review.shown.words };
    if (turn.objection) return { words: turn.objection, tone: 'loss' };
    const previewed = turn.preview ?? (turn.stage === 'confirm' ? turn.half : null);
    if (previewed) {
      const { words, result } = forecast(view, previewed, scene.label);
      return { words, tone: result };
    }
    if (view.phase === 'draft' || turn.held || turn.overflow) return { words: '' };
    if (hint.isThinking) return { words: ORDERS.thinking };
    if (hint.failure) return { words: hint.failure, tone: 'loss' };
    if (turn.isHopeless) return { words: ORDERS.noEscape, tone: 'loss' };
    const threat = view.threats.find((side) => side !== moverSide(view));
    if (threat !== undefined) return { words: ORDERS.lastStand(scene.label(threat)), tone: 'loss' };
    const { lines } = table.snapshot.value.log;
    if (view.last) return { words: lines.slice(view.last.reshuffled ? -2 : -1).join(' '), isEcho: true };
    if (view.flip) return { words: ORDERS.flip(view.flip, table.nameOf(view.position.mover)) };
    return { words: turn.stage === 'take' ? ORDERS.opening : '' };
  });

  return { headline, detail };
}

import { onMounted, watch } from 'vue';
import type { RoundView, View } from '@shared/games/theory/contract';
import { range } from '@shared/lists';
import { playSound } from '@renderer/kit/sound';
import { speak } from '@renderer/kit/speech';
import { flyTokens } from './token-flight';
import { useTheory } from './use-theory';

const badge = (seat: number): string => `[data-seat="${seat}"]`;
const purse = (seat: number): string => `[data-purse="${seat}"]`;

function announceReading(round: RoundView, before: RoundView, aloud: (seat: number) => boolean): void {
  const [list, earlier] = [round.lists.at(-1), before.lists.at(-1)];
  if (!list || list.seat !== earlier?.seat) return;
  if (list.told && !earlier.told) playSound('place');
  if (list.entries.length <= earlier.entries.length) return;
  if (!list.told) playSound('pin');
  const pair = list.entries.slice(-2).map(({ text }) => text);
  if (aloud(list.seat)) speak(pair.join(', '), list.seat);
}

function moveTokens({ pot, votes, architect }: RoundView, before: RoundView): void {
  if (pot && !before.pot) {
    const takers = [...pot.matched, ...range(pot.kept).map(() => architect)];
    flyTokens(takers.map((seat) => ({ from: '[data-pot]', to: purse(seat) })));
    playSound('token');
  }
  if (votes && !before.votes) {
    flyTokens(votes.map((vote) => ({ from: badge(vote.from), to: purse(vote.for) })));
    playSound('token');
  }
}

/** Sounds, speech and flying tokens, all from the difference between one view and the next. */
export function useEffects(): void {
  const { table, view } = useTheory();
  // People read their own lists; a voice stands in for the bots, and only in the host's room.
  const aloud = (seat: number): boolean =>
    table.isHost && table.snapshot.value.seats[seat]?.occupant.kind === 'bot';

  // A shared screen builds its table afresh as the last voter gets up, so the votes have no earlier view to differ from.
  onMounted(() => {
    const { phase, round } = view.value;
    if (phase === 'continue' && !table.replaying) moveTokens(round, { ...round, votes: null });
  });
  watch(
    view,
    (now: View, before: View) => {
      if (now.round.number !== before.round.number) return playSound('shuffle');
      if (now.phase === 'write' && before.phase === 'arrange') playSound('pin');
      announceReading(now.round, before.round, aloud);
      moveTokens(now.round, before.round);
      if (now.finale && !before.finale) playSound('reveal');
    },
    { flush: 'post' },
  );
}

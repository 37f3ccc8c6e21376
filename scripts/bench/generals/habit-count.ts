import { MoveList, type Move } from '@main/bots/generals/engine/moves';
import { HABITS, type Habit } from '@main/bots/generals/habits';
import type { Player } from '@main/bots/generals/players';

export const HABIT_IDS = Object.keys(HABITS) as Habit[];

const sensibleMoves = new MoveList('sensible');

/** The same player, and how often it has shown a habit on the turns where it had the choice. */
export function watched(player: Player, habits = HABIT_IDS): Player & { share(habit: Habit): number } {
  const counts = habits.map((habit) => ({ habit, choices: 0, shown: 0 }));
  return {
    keep: player.keep,
    move(knowledge, random, budget) {
      const { board } = knowledge;
      const chosen = player.move(knowledge, random, budget);
      const moves = sensibleMoves.fill(board).toArray();
      const after = board.clone();
      for (const count of counts) {
        const shows = (move: Move): boolean => HABITS[count.habit](board, move, after.copy(board).play(move));
        if (!moves.some(shows) || moves.every(shows)) continue;
        count.choices++;
        if (shows(chosen)) count.shown++;
      }
      return chosen;
    },
    share(habit) {
      const { shown, choices } = counts.find((count) => count.habit === habit)!;
      return shown / choices;
    },
  };
}

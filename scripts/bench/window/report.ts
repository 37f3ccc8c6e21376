import type { GameId } from '@shared/games/types';
import { median, percent, percentile } from '../statistics';

export const quickShare = (times: number[]): string =>
  `${percent(times.filter((ms) => ms <= 50).length / times.length)} of ${times.length}; 95th percentile ${percentile(times, 0.95)} ms`;

export function reportPlaying(
  game: GameId,
  { clicks, answers }: { clicks: number[]; answers: number[] },
): void {
  console.log(`  ${game}, playing: ${quickShare(clicks)}`);
  console.log(
    `  ${game}, the host's answer to ${answers.length} moves: median ${median(answers).toFixed(0)} ms; 95th percentile ${percentile(answers, 0.95).toFixed(0)} ms`,
  );
}

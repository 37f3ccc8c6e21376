import type { Player } from '@main/bots/generals/players';
import { sum } from '@shared/lists';
import { percentile } from '../statistics';

/** Unlike the wall clock, this stands still while other programs have the processor. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** A player that notes how long each of its turns takes. */
export function timed(player: Player): Player & { meanCpuMs(): number; report(): string } {
  const wall: number[] = [];
  let cpu = 0;
  const meanCpuMs = (): number => cpu / wall.length;
  return {
    keep: player.keep,
    move(...question) {
      const [cpuBefore, wallBefore] = [cpuMs(), performance.now()];
      const move = player.move(...question);
      wall.push(performance.now() - wallBefore);
      cpu += cpuMs() - cpuBefore;
      return move;
    },
    meanCpuMs,
    report: () =>
      `a turn took ${(sum(wall) / wall.length).toFixed(1)} ms (${meanCpuMs().toFixed(1)} ms of CPU), ` +
      `and 99% were within ${percentile(wall, 0.99).toFixed(1)} ms`,
  };
}

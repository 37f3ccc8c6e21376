import { powerSaveBlocker } from 'electron';

let blocker: number | null = null;

/** Nobody touches the host's computer during a party, so it and its television would otherwise go to sleep. */
export function stayAwake(wanted: boolean): void {
  if (wanted) blocker ??= powerSaveBlocker.start('prevent-display-sleep');
  else if (blocker !== null) {
    powerSaveBlocker.stop(blocker);
    blocker = null;
  }
}

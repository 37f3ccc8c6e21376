import type { Showing } from '@shared/contract/snapshot';
import type { Cue, Scene } from '@shared/scenes';

export interface ShowTable {
  /** The scene that the game has reached, from the public view. */
  scene(): Scene | null;
  beatMs(): number;
  /** The show has moved on by itself. */
  changed(): void;
}

/**
 * Steps through a scene while a television draws it out. The time is kept here and not on the television, so that
 * every screen, the bots and the clocks wait for the same moment, and one skip frees them all.
 */
export class Show {
  /** Undefined while no television is watching. */
  private sceneId: string | null | undefined;
  private cues: Cue[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly table: ShowTable) {}

  get cue(): Showing | undefined {
    const [cue] = this.cues;
    return cue && { kind: cue.kind, index: cue.index, ms: cue.beats * this.table.beatMs() };
  }

  /** A scene that was reached before the television came is not played. */
  update(televised: boolean, paused: boolean): void {
    const scene = televised ? this.table.scene() : undefined;
    const id = scene && scene.id;
    if (id !== this.sceneId) {
      this.stop();
      if (scene && this.sceneId !== undefined && this.table.beatMs() > 0) this.cues = scene.cues;
      this.sceneId = id;
    }
    if (paused) this.stopTimer();
    else if (this.cue) this.timer ??= setTimeout(() => this.advance(), this.cue.ms);
  }

  stop(): void {
    this.stopTimer();
    this.cues = [];
  }

  private advance(): void {
    this.stopTimer();
    this.cues = this.cues.slice(1);
    this.table.changed();
  }

  private stopTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}

import type { KeptWork, ModelWork, Writing } from '@shared/model-work';

/** Keeps what models write and judge for one game. Every screen may see it, so it is made from public facts alone. */
export interface Keeper {
  readonly all: KeptWork;
  /** False for a game that ended without a model's work, which stays as it was first shown. */
  readonly isOpen: boolean;
  /** The day's challenge, whose score must not depend on this computer's model. */
  readonly isDaily: boolean;
  /** Shown on every screen, and not saved. */
  writing: Writing | null;
  get(key: string): ModelWork | undefined;
  /** The first work under a key stands for good. Gives that work, or undefined where it could not be saved. */
  keep(key: string, work: ModelWork): ModelWork | undefined;
}

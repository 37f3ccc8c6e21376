import { inject, type InjectionKey, type Ref } from 'vue';
import type { ReplayStep, TableSnapshot } from '@shared/contract/snapshot';
import type { GameTypes, Seat } from '@shared/games/types';
import type { Refusal, Result } from '@shared/result';

/** All that a game's table component knows and can do, in the window, on a phone and in a replay. */
export interface TableContext<T extends GameTypes = GameTypes> {
  snapshot: Readonly<Ref<TableSnapshot<T>>>;
  /** Others can see this screen. */
  sharedScreen: Readonly<Ref<boolean>>;
  /** Nobody at a shared screen has answered to their name, so the snapshot has been through `GameUi.veil`. */
  veiled: Readonly<Ref<boolean>>;
  /** The seats of the people at this screen. */
  localSeats: Readonly<Ref<Seat[]>>;
  /** A position of a finished game is on show: there is no prompt, and nothing can be done. */
  replaying: boolean;
  /** Whether this screen may undo, play on and start games, which a guest's phone may not. */
  isHost: boolean;
  nameOf(seat: Seat): string;

  /**
   * Answers the viewer's prompt. A refusal gives false, and is shown in a toast unless `onRefusal` takes it.
   * `alreadyShown` is for a move that the table draws, or marks as sent, ahead of the host's answer.
   */
  act(
    action: T['action'],
    options?: { alreadyShown?: boolean; onRefusal?: (refusal: Refusal) => void },
  ): Promise<boolean>;
  /** Keeps a half-made move. The rules' feedback on it arrives in the snapshot. */
  saveDraft(draft: T['draft']): void;
  /** Asks from the viewer's seat. In a finished game, `at` asks about an earlier position from any seat. */
  advise(question: T['question'], at?: { step: number; seat: Seat }): Promise<Result<T['answer']>>;
  /** Gives true once one of `seats` has answered to their name and the snapshot holds their secrets. */
  askCurtain(seats: Seat[]): Promise<boolean>;
  /** Turns a shared screen to one of `localSeats`, through the curtain where its prompt is secret. */
  turnTo(seat: Seat): void;
  /** Hides the viewer's secrets again without answering, so that someone else can look. */
  standUp(): void;
  undo(): Promise<void>;
  /** Has an undo first try `takeBack`, which gives true if there was a half-made move to put back. */
  undoesFirst?(takeBack: () => boolean): void;
  /** Every position of a finished game, as the viewer saw it. */
  replay(): Promise<Result<ReplayStep<T>[]>>;
  /** Opens a practice table at an earlier position of a finished game. */
  playOn(step: number): Promise<void>;
}

export const tableKey: InjectionKey<TableContext> = Symbol('table');

export function useTable<T extends GameTypes = GameTypes>(): TableContext<T> {
  const table = inject(tableKey);
  if (!table) throw new Error('This component belongs inside a table');
  return table as TableContext<T>;
}

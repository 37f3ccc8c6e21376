import { runTask, type TaskInput, type TaskName, type TaskOutput } from './tasks';

/** Somewhere for bots to think. A task rejects if it is aborted, crashes or overruns. */
export interface Thinker {
  run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    signal?: AbortSignal,
  ): Promise<TaskOutput<Name>>;
  close(): void;
}

/** Thinks on the calling thread: for the command line's batch work, where no window can stall. */
export const inlineThinker: Thinker = { run: runTask, close() {} };

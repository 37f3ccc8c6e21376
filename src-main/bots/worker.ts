import { constants, getPriority, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { accept, messageOf, refuse } from '@shared/result';
import { runTask, type TaskInput, type TaskName } from './tasks';

const NICENESS = 10;

// Thinking gives way to painting. Only Linux lowers one thread; elsewhere the whole host would slow down.
if (process.platform === 'linux')
  setPriority(Math.min(getPriority() + NICENESS, constants.priority.PRIORITY_LOW));

parentPort?.on('message', async ({ name, input }: { name: TaskName; input: TaskInput<TaskName> }) => {
  try {
    parentPort?.postMessage(accept(await runTask(name, input)));
  } catch (error) {
    parentPort?.postMessage(refuse('bot-failed', messageOf(error)));
  }
});

import { parentPort, workerData } from 'node:worker_threads';
import { accept, messageOf, refuse } from '@shared/result';
import { yieldToPainting } from '../thread-priority';
import { runTask, type TaskInput, type TaskName } from './tasks';

// On a busy processor, the spare thread's advice also gives way to turns.
yieldToPainting(workerData?.isSpare ? 'spare' : 'usual');
parentPort?.on('message', async ({ name, input }: { name: TaskName; input: TaskInput<TaskName> }) => {
  try {
    parentPort?.postMessage(accept(await runTask(name, input)));
  } catch (error) {
    parentPort?.postMessage(refuse('bot-failed', messageOf(error)));
  }
});

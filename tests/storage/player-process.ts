// A second Spare Seat on the same data folder. It prints each thing that was accepted, for its parent to check.
import { writeSync } from 'node:fs';
import { z } from 'zod';
import { inlineThinker } from '@main/bots/thinker';
import { Host } from '@main/host/host';
import { JsonFile } from '@main/storage/json-file';

const [task, home, argument] = process.argv.slice(2);

if (task === 'count') {
  const counter = new JsonFile(`${home}/counter.json`, { version: 1, schema: z.int(), empty: 0 }, () => {});
  for (let added = 0; added < Number(argument);) if (counter.update((count) => count + 1).ok) added++;
} else {
  const host = new Host({ home, thinker: inlineThinker });
  const hold = host.tables.hold(argument);
  if (hold.ok === false) throw new Error(hold.error.message);
  hold.value.table.watch(null, ({ step, outcome }) => writeSync(1, `${step}${outcome ? ' over' : ''}\n`));
  writeSync(1, `${hold.value.table.timeline.step}${hold.value.table.timeline.outcome ? ' over' : ''}\n`);
  // Stays until it is killed, or its parent goes.
  process.stdin.resume();
}

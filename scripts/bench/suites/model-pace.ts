import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadBots } from '@main/bots/registry';
import type { Occupant, Source, TableSnapshot } from '@shared/contract/snapshot';
import type { GameId } from '@shared/games/types';
import { BEAT_MS } from '@shared/preferences';
import { createRandom } from '@shared/random';
import { sharesOf } from '../models/asking';
import { eachModel, openApp, trustIn, type Candidate } from '../models/each-model';
import { percentile } from '../statistics';
import type { Suite } from '../suite';

/** How long the one person takes, by kind of prompt. These are assumed, and on the quick side. */
const SECONDS: Record<string, number> = { write: 45, vote: 8, continue: 8, place: 8, arrange: 5 };
const OTHER_SECONDS = 1.5;
const ALLOWED_MS = 3000;

interface Turn {
  kind: string;
  source: Source;
  /** Beyond the moment at which the table would have gone on with a built-in bot. */
  waitMs: number;
}

/** Times the model seats' turns by what the person's screen is sent. */
class Stopwatch {
  readonly turns: Turn[] = [];
  private readonly open = new Map<number, { kind: string; dueAt: number }>();
  private personBusyAt = 0;
  private wasBusy = false;

  see({ seats }: TableSnapshot): void {
    const now = performance.now();
    if (this.wasBusy) this.personBusyAt = now;
    this.wasBusy = seats[0]?.prompt?.due === true;
    seats.forEach(({ prompt, sources }, seat) => {
      const turn = this.open.get(seat);
      if (turn && prompt?.due && prompt.kind === turn.kind) return;
      const source = turn && sources[turn.kind];
      if (turn && source) {
        const waitMs = Math.max(0, now - Math.max(turn.dueAt, this.personBusyAt));
        this.turns.push({ kind: turn.kind, source, waitMs });
      }
      this.open.delete(seat);
      if (prompt?.due)
        this.open.set(seat, { kind: prompt.kind, dueAt: now + BEAT_MS.normal * (prompt.beats ?? 1) });
    });
  }
}

async function play(
  model: Candidate,
  game: GameId,
  bots: string[],
  options: Record<string, number>,
  seed: number,
) {
  const [watch, changes] = [new Stopwatch(), new EventEmitter()];
  let latest: TableSnapshot;
  const app = openApp(model, (event) => {
    if (event.event === 'notice') console.log(`  Notice: ${event.data}`);
    if (event.event !== 'table') return;
    watch.see((latest = event.data));
    changes.emit('change');
  });
  await app.must('settings.change', { judgeModel: model.name });
  const occupants: Occupant[] = [
    { kind: 'person', name: 'Ann' },
    ...bots.map((bot) => ({ kind: 'bot' as const, name: bot, bot, model: model.name })),
  ];
  const { id } = await app.must('table.create', { game, occupants, options, seed });
  watch.see((latest = await app.must('table.watch', { id, viewer: 0 })));
  while (!latest.outcome) {
    const { prompt } = latest;
    if (!prompt?.due) {
      await once(changes, 'change');
      continue;
    }
    await sleep(1000 * (SECONDS[prompt.kind] ?? OTHER_SECONDS));
    const situation = { view: latest.view, draft: null, random: createRandom(latest.step), budget: {} };
    const action = (await loadBots(game)).decide('default', situation);
    await app.must('table.act', { id, seat: 0, promptId: prompt.id, action });
  }
  await app.close();
  return watch.turns;
}

/** One person with model seats at the normal pace, in real time. `--games` is the number of Crazy Theory's rounds. */
const suite: Suite = ({ models, games: rounds = 4, seed }) =>
  eachModel(models, async (model) => {
    await trustIn(model);
    const turns = [
      ...(await play(model, 'theory', ['punster', 'plain', 'fan'], { rounds }, seed)),
      ...(await play(model, 'scorpion', ['tabloid', 'parish'], { size: 4 }, seed)),
    ];
    console.log('| Turn | Within 3 s | Longest wait | Model / repaired / built-in |\n|---|---|---|---|');
    for (const kind of new Set(turns.map((turn) => turn.kind))) {
      const own = turns.filter((turn) => turn.kind === kind);
      const waits = own.map(({ waitMs }) => waitMs);
      const prompt = waits.filter((ms) => ms <= ALLOWED_MS).length;
      const longest = (percentile(waits, 1) / 1000).toFixed(1);
      console.log(
        `| ${kind} | ${prompt} of ${own.length} | ${longest} s | ${sharesOf(own.map(({ source }) => source))} |`,
      );
    }
  });
export default suite;

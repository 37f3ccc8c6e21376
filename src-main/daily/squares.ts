import { z } from 'zod';
import type { SquareView } from '@shared/contract/daily';
import { dayOfTable, squareTableId, type Progress } from '@shared/daily';
import type { Day } from '@shared/days';
import type { ScorpionAction, ScorpionView } from '@shared/games/scorpion/contract';
import { seedFrom } from '@shared/random';
import { accept, type Result } from '@shared/result';
import { occupantOf } from '@shared/profiles';
import type { Thinker } from '../bots/thinker';
import type { Profiles } from '../profiles/profiles';
import type { Handlers } from '../service/service';
import type { TableStore } from '../storage/table-store';
import type { Saves } from '../table/saves';
import type { Tables } from '../table/tables';
import type { Timeline } from '../table/timeline';
import { daysPart } from './days-part';

/** Written out, so that no default or setting can change the deal. */
const OPTIONS = { size: 4, checkerboard: 'kept', permanence: 'kept', sense: 'kept' } as const;

const count = z.int().min(0);
/** Both are worked out from the table, and are kept so that a calendar needs no editor. */
const recordSchema = z.object({ par: count, paper: z.object({ score: count, help: count }).optional() });
type SquareRecord = z.output<typeof recordSchema>;

const seedOf = (day: Day): number => seedFrom('daily', 'square', day);
const resultOf = ({ par, paper }: SquareRecord) => paper && { ...paper, par };

const hintsIn = ({ moves }: Timeline): number =>
  moves.filter(({ event }) => {
    const action = event.type === 'move' ? (event.action as ScorpionAction) : undefined;
    return action?.type === 'place' && action.suggested;
  }).length;

export interface SquareParts {
  profiles: Profiles;
  thinker: Thinker;
  tables: Tables;
  store: TableStore;
  saves: Saves;
}

/** Crazy the Scorpion's challenge: an ordinary table, seeded by the date. */
export function dailySquares({ profiles, thinker, tables, store, saves }: SquareParts) {
  const days = daysPart(profiles, {
    name: 'daily-squares',
    schema: recordSchema,
    standingOf: (record) => ({ done: record.paper !== undefined, result: resultOf(record) }),
  });

  async function deal(day: Day): Promise<Result<{ id: string }>> {
    const { profiles: all, current } = profiles.household;
    const id = squareTableId(day, current);
    const occupants = all.filter((profile) => profile.id === current).map(occupantOf);
    const setup = { occupants, options: OPTIONS, seed: seedOf(day), series: null, tutorial: false };
    const created = store.has(id) ? accept(id) : await tables.create({ game: 'scorpion', ...setup }, id);
    return created.ok ? accept({ id }) : created;
  }

  async function open(day: Day): Promise<Result<SquareView>> {
    const profile = profiles.currentId;
    const id = squareTableId(day, profile);
    const kept = days.get(profile, day);
    if (!store.has(id)) return accept({ table: null, result: (kept && resultOf(kept)) ?? null, lines: [] });

    const save = await saves.load(id);
    if (!save.ok) return save;
    const { timeline } = save.value;
    const { game, state, header, outcome } = timeline;
    const par =
      kept?.par ??
      (await thinker.run('squarePar', { cards: header.stock, options: OPTIONS, seed: seedOf(day) }));
    const scored = outcome && (await thinker.run('squareScore', game.view(state, null) as ScorpionView));
    const paper = scored ? { score: scored.score, help: hintsIn(timeline) } : days.get(profile, day)?.paper;
    const record = { par, paper };
    // The table is the truth, so a disk that refuses this loses nothing.
    if (JSON.stringify(record) !== JSON.stringify(kept)) days.set(profile, day, record);
    return accept({ table: { id, par }, result: resultOf(record) ?? null, lines: scored?.lines ?? [] });
  }

  function standings(profile: string): Progress['scorpion'] {
    const daysOf = (ids: string[]): Day[] =>
      ids.flatMap((id) => {
        const day = dayOfTable(id);
        return day && id === squareTableId(day, profile) ? day : [];
      });
    // Later entries win.
    return Object.fromEntries([
      ...daysOf(store.unfinishedIds()).map((day) => [day, { done: false }]),
      ...daysOf(store.finishedIds()).map((day) => [day, { done: true }]),
      ...Object.entries(days.standings(profile)).filter(([, { done }]) => done),
    ]);
  }

  const handlers: Handlers = { 'daily.deal': ({ day }) => deal(day), 'daily.square': ({ day }) => open(day) };
  return { handlers, standings };
}

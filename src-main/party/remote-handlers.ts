import type { Action } from '@shared/games/theory/contract';
import { nextStepOf, type NextStep } from '@shared/remote';
import { accept, refuse, type Result } from '@shared/result';
import { remoteText } from '@shared/text/remote';
import { oneAtATime } from '../service/one-at-a-time';
import type { Basics, Caller, Handlers } from '../service/service';
import type { Table } from '../table/table';
import type { Tables } from '../table/tables';
import type { LiveParty } from './live-party';
import { chosenPlan, withEnoughSeats } from './remote-plan';

const done = accept(null);
const noRemote = refuse('forbidden', remoteText.notYours);
const movedOn = refuse('stale', remoteText.movedOn);

const ACTIONS: Record<NextStep['kind'], Action> = {
  restOfList: { type: 'read', rest: true },
  nextList: { type: 'read' },
  nextRound: { type: 'continue' },
  reveal: { type: 'reveal' },
};

function takeStep(table: Table, key: string): Result<null> {
  const { timeline } = table;
  const step = nextStepOf(table.snapshot(null));
  const seat = timeline.seats.find((one) => timeline.promptOf(one)?.due);
  const prompt = seat === undefined ? null : timeline.promptOf(seat);
  if (table.show.cue || step?.key !== key || seat === undefined || !prompt) return movedOn;
  return table.act(seat, prompt.id, { action: ACTIONS[step.kind] });
}

type Outcome = Result<null> | Promise<Result<null>>;

/** What the phone with the remote asks. No reply holds anything, and only the party's own table is touched. */
export function remoteHandlers(
  current: () => LiveParty | null,
  tables: Tables,
  tellHosts: Basics['tellHosts'],
): Handlers {
  /** A deal takes a moment, in which a second tap must not start another. */
  const inTurn = oneAtATime();

  /** The party, if the caller has its remote and it is at the table `id`, or in the lobby for null. */
  function partyAt(caller: Caller, id: string | null): Result<LiveParty> {
    const live = current();
    if (!live?.door.visitors.get(caller)?.guest?.hasRemote) return noRemote;
    return (live.party.table?.id ?? null) === id ? accept(live) : movedOn;
  }

  const at = (caller: Caller, id: string | null, work: (live: LiveParty) => Outcome): Promise<Result<null>> =>
    inTurn(async () => {
      const live = partyAt(caller, id);
      return live.ok ? work(live.value) : live;
    });

  const atTable = (caller: Caller, id: string, work: (table: Table, live: LiveParty) => Outcome) =>
    at(caller, id, (live) => (live.party.table ? work(live.party.table, live) : movedOn));

  /** The host may have moved the party, or taken the remote back, during the deal. */
  function move(caller: Caller, from: string | null, dealt: Result<string>): Result<null> {
    if (!dealt.ok) return dealt;
    const live = partyAt(caller, from);
    const moved = live.ok ? live.value.party.moveTo(dealt.value) : live;
    if (moved.ok) tellHosts({ event: 'partyMoved', data: { from, to: dealt.value } });
    return moved;
  }

  return {
    'remote.choose': (choice, caller) =>
      at(caller, null, ({ party }) => {
        const plan = chosenPlan(party.record.plan, choice);
        return plan.ok ? party.propose(plan.value) : plan;
      }),
    'remote.start': (_params, caller) =>
      at(caller, null, async ({ party }) => {
        party.plan(withEnoughSeats(party.record.plan));
        return move(caller, null, await party.deal());
      }),
    'remote.pause': ({ id, paused }, caller) =>
      atTable(caller, id, (table) => {
        table.pause(paused && !table.timeline.outcome);
        return done;
      }),
    'remote.moveOn': ({ id, step }, caller) => atTable(caller, id, (table) => takeStep(table, step)),
    'remote.skip': ({ id }, caller) =>
      atTable(caller, id, (table) => {
        if (!table.show.cue) tellHosts({ event: 'skip', data: { id } });
        table.skip();
        return done;
      }),
    'remote.count': ({ id }, caller) =>
      atTable(caller, id, (_table, live) => {
        live.audience.count();
        live.publish();
        return done;
      }),
    'remote.again': ({ id }, caller) =>
      atTable(caller, id, async (table) => move(caller, id, await tables.next(table, []))),
    'remote.lobby': ({ id }, caller) =>
      atTable(caller, id, (_table, { party }) => {
        party.gather();
        tellHosts({ event: 'partyMoved', data: { from: id, to: null } });
        return done;
      }),
  };
}

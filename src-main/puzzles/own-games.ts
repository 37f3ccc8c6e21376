// A player's blunders. Each is kept as a place in a finished game, and read from that game when it is wanted.
import type { Occupant } from '@shared/contract/snapshot';
import type { Action, GeneralsView } from '@shared/games/generals/contract';
import type { Puzzle } from '@shared/games/generals/puzzles';
import { at, range } from '@shared/lists';
import type { Decision } from '../bots/generals/proof/blunders';
import type { Thinker } from '../bots/thinker';
import { inSlices, type Slices } from '../storage/slices';
import type { Saves } from '../table/saves';
import type { Timeline } from '../table/timeline';

/** Where the player sits in a seating, or -1. A seat can change hands during a game. */
type SeatIn = (occupants: readonly Occupant[]) => number;

const idOf = (game: string, step: number): string => `${game}@${step}`;

/** The turn made at a step, with no more than its own seat could see. */
function decisionAt(timeline: Timeline, step: number): Decision | null {
  const event = timeline.moves[step]?.event;
  const action = event?.type === 'move' ? (event.action as Action) : null;
  if (!event || action?.type !== 'turn') return null;
  const { position, paratrooper, seen, offer } = timeline.game.view(
    timeline.stateAt(step),
    event.seat,
  ) as GeneralsView;
  return { position, paratrooper, seen, offer, played: action.turn };
}

function* decisionsIn(timeline: Timeline, seatIn: SeatIn): Slices<Map<number, Decision>> {
  const decisions = new Map<number, Decision>();
  for (const step of range(timeline.step)) {
    const { event, occupants } = at(timeline.moves, step);
    const decision = seatIn(occupants) === event.seat && decisionAt(timeline, step);
    if (decision) decisions.set(step, decision);
    yield;
  }
  return decisions;
}

export class OwnGames {
  constructor(
    private readonly saves: Saves,
    private readonly thinker: Thinker,
  ) {}

  /** The puzzle ids of a game's blunders. */
  async blundersIn(game: string, seatIn: SeatIn): Promise<string[]> {
    const timeline = await this.finished(game);
    if (!timeline) return [];
    const decisions = await inSlices(decisionsIn(timeline, seatIn));
    const goals = await this.thinker.run('findBlunders', [...decisions.values()]);
    return [...decisions.keys()].filter((_, index) => goals[index]).map((step) => idOf(game, step));
  }

  /** Undefined if the game has gone, or holds no blunder there. */
  async puzzle(id: string): Promise<Puzzle | undefined> {
    const [, game, step] = /^([a-z0-9-]+)@(\d+)$/.exec(id) ?? [];
    const timeline = game && (await this.finished(game));
    const decision = timeline && decisionAt(timeline, Number(step));
    if (!decision) return undefined;
    const [goal] = await this.thinker.run('findBlunders', [decision]);
    if (!goal) return undefined;
    const { position, paratrooper, seen, played } = decision;
    const opponent = at(at(timeline.moves, Number(step)).occupants, 1 - position.mover).name;
    const source = { game, opponent, startedAt: timeline.header.startedAt, played };
    return { id, goal, position, paratrooper, seen, source };
  }

  /** A game in progress holds secrets. */
  private async finished(game: string): Promise<Timeline | null> {
    const save = await this.saves.load(game);
    const timeline = save.ok ? save.value.timeline : null;
    return timeline?.outcome && timeline.game.id === 'generals' ? timeline : null;
  }
}

import { z } from 'zod';
import type { Occupant } from '@shared/contract/snapshot';
import type { Seat } from '@shared/games/types';
import { profilesAt } from '@shared/owners';
import { accept, type Result } from '@shared/result';
import type { Catalogue, IndexedGame } from '../history/catalogue';
import { inSlices, type Slices } from '../storage/slices';
import type { TableStore } from '../storage/table-store';
import type { Saves } from '../table/saves';
import { stakeOf, type Stake } from '../table/stake';
import type { Part, PartFormat } from './part';
import type { Profiles } from './profiles';
import { inOrder, resultSchema, type GameResult } from './rating';

/** Of two results of one game, a real ending beats a game that was only left. */
function union(...lists: GameResult[][]): GameResult[] {
  const byId = new Map<string, GameResult>();
  for (const result of lists.flat())
    if ((byId.get(result.id)?.ending ?? 'left') === 'left') byId.set(result.id, result);
  return inOrder([...byId.values()]);
}

/** The results of rated games that History cannot tell, because they were deleted or left on another computer. */
export const ABSENT_GAMES: PartFormat<GameResult[]> = {
  name: 'absent-games',
  version: 1,
  schema: z.array(resultSchema),
  empty: [],
  salvage: (damaged) =>
    Array.isArray(damaged) ? damaged.flatMap((result) => resultSchema.safeParse(result).data ?? []) : [],
  merge: union,
};

/** Only a game of Generals can be rated, and an id tells its game without its file being read. */
const mayBeRated = (id: string): boolean => id.startsWith('generals-');

function resultOf(id: string, startedAt: number, stake: Stake, winners: Seat[] | undefined): GameResult {
  const { seat, bot, starts, state } = stake;
  const played = { id, startedAt, bot, starts };
  if (state === 'resigned') return { ...played, ending: 'resigned' };
  if (!winners) return { ...played, ending: 'left' };
  return { ...played, ending: winners.length === 0 ? 'drawn' : winners.includes(seat) ? 'won' : 'lost' };
}

export interface OwnGame extends IndexedGame {
  seat: Seat;
}

export interface Ledger {
  /** Every result that counts now. */
  results: GameResult[];
  /** The latest rated game, if it is still in play. It is not among the results. */
  pending: GameResult | undefined;
}

/** Works out from the saved games which are whose, and how the rated ones went. */
export class Results {
  private readonly absent: Part<GameResult[]>;

  constructor(
    private readonly profiles: Profiles,
    private readonly catalogue: Catalogue,
    private readonly store: TableStore,
    private readonly saves: Saves,
  ) {
    this.absent = profiles.part(ABSENT_GAMES);
  }

  /** The finished games that a profile sat down to, practice too, latest first. */
  async gamesOf(profile: string): Promise<OwnGame[]> {
    const { heir } = this.profiles;
    return (await this.catalogue.all()).flatMap((game) => {
      const seat = game.imported ? -1 : profilesAt(game.began ?? game.occupants, heir).indexOf(profile);
      return seat < 0 ? [] : { ...game, seat };
    });
  }

  /** An unfinished game is a loss for as long as a later one has been begun, so only one can wait at no cost. */
  async ledgerOf(profile: string): Promise<Ledger> {
    // A game that ends between these two readings is then in both, rather than in neither.
    const unfinished = await inSlices(this.unfinishedOf(profile));
    const finished = (await this.gamesOf(profile)).flatMap(({ id, startedAt, stake, winners }) =>
      stake ? resultOf(id, startedAt, stake, winners) : [],
    );
    const all = union(finished, this.absent.read(profile), unfinished);
    const pending = unfinished.find((game) => game === all.at(-1) && game.ending === 'left');
    return { results: pending ? all.slice(0, -1) : all, pending };
  }

  /** Differs whenever the profile's ledger could, and reads no finished game. */
  async revisionOf(profile: string): Promise<unknown[]> {
    const unfinished = await inSlices(this.unfinishedOf(profile));
    return [this.store.finishedStamp(), this.profiles.heir, this.absent.read(profile), unfinished];
  }

  /** Whose rating a saved game bears on, and how it would count if it stopped here. */
  stakeIn(id: string): { profile: string; stake: Stake; result: GameResult; isOver: boolean } | null {
    const save = mayBeRated(id) ? this.saves.loadNow(id) : null;
    if (!save?.ok) return null;
    const { record, header, outcome } = save.value.timeline;
    const stake = stakeOf(record);
    const profile = stake && this.ownerOf(header.occupants, stake);
    if (!stake || !profile || !this.profiles.has(profile)) return null;
    return {
      profile,
      stake,
      result: resultOf(id, header.startedAt, stake, outcome?.winners),
      isOver: !!outcome,
    };
  }

  /** Called before a game is deleted, so that deleting changes no result and dodges no loss. Gives whose it was. */
  keepResultOf(id: string): Result<string | null> {
    const at = this.stakeIn(id);
    if (!at || (at.stake.state === 'open' && !at.isOver)) return accept(null);
    const kept = this.absent.update((results) => union(results, [at.result]), at.profile);
    return kept.ok ? accept(at.profile) : kept;
  }

  private ownerOf(occupants: Occupant[], { seat }: Stake): string | null {
    return profilesAt(occupants, this.profiles.heir)[seat] ?? null;
  }

  private *unfinishedOf(profile: string): Slices<GameResult[]> {
    const results: GameResult[] = [];
    for (const id of this.store.unfinishedIds().filter(mayBeRated)) {
      const log = yield* this.store.read(id);
      if (!log.ok) continue;
      const { occupants, startedAt } = log.value.header;
      const stake = stakeOf(log.value);
      if (stake && stake.state !== 'open' && this.ownerOf(occupants, stake) === profile)
        results.push(resultOf(id, startedAt, stake, undefined));
    }
    return results;
  }
}

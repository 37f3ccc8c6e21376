import type { GameStake } from '@shared/contract/profiles';
import { accept, type Result } from '@shared/result';
import type { Catalogue } from '../history/catalogue';
import { oneAtATime } from '../service/one-at-a-time';
import type { Basics, Service } from '../service/service';
import type { TableStore } from '../storage/table-store';
import type { Saves } from '../table/saves';
import type { Tables } from '../table/tables';
import { BestFinder } from './bests';
import { noSuchProfile, type Profiles } from './profiles';
import { standingOf, type GameResult } from './rating';
import { recordOf } from './record';
import { cardsIn } from './recovery';
import { Results } from './results';
import { standings } from './standings';
import { exportProfile, importProfile } from './transfer';

interface ProfileParts {
  profiles: Profiles;
  tables: Tables;
  store: TableStore;
  saves: Saves;
  catalogue: Catalogue;
}

export function profileService(
  basics: Basics,
  { profiles, tables, store, saves, catalogue }: ProfileParts,
): Service {
  const results = new Results(profiles, catalogue, store, saves);
  const standingNow = standings(basics, results);
  const bests = new BestFinder(basics, store, saves);
  const transfer = { profiles, results, catalogue, store, saves };
  const inTurn = oneAtATime();
  tables.removing = (id) => {
    const kept = results.keepResultOf(id);
    if (kept.ok && kept.value) basics.tellHosts({ event: 'standing', data: { id: kept.value } });
    return kept;
  };

  /** These requests read History anyway, so it is they that mend a profile from it, and never a launch. */
  async function about<T>(id: string | undefined, find: (profile: string) => Promise<T>): Promise<Result<T>> {
    if (profiles.mayBeIncomplete) profiles.restore(cardsIn(await catalogue.all()));
    const profile = id ?? profiles.currentId;
    return profiles.has(profile) ? accept(await find(profile)) : noSuchProfile;
  }

  async function stakeIn(table: string): Promise<GameStake | null> {
    const at = results.stakeIn(table);
    if (!at) return null;
    const { profile, stake, result, isOver } = at;
    const ledger = await results.ledgerOf(profile);
    const others = ledger.results.filter(({ id }) => id !== table);
    const without = standingOf(others);
    const after = (ending: GameResult['ending']) => {
      const { rating, provisional } = standingOf([...others, { ...result, ending }]);
      return { rating, provisional, change: rating - without.rating };
    };
    const isDecided = isOver || stake.state === 'resigned';
    return {
      profile,
      state: stake.state,
      isDecided,
      ...after(result.ending),
      waiting: ledger.pending && ledger.pending.startedAt < result.startedAt ? ledger.pending.bot : null,
    };
  }

  return {
    close: () => bests.close(),
    handlers: {
      'profiles.list': () => accept(profiles.household),
      'profiles.add': (look) => profiles.add(look),
      'profiles.edit': ({ id, ...change }) => profiles.edit(id, change),
      'profiles.switch': ({ id }) => profiles.switchTo(id),
      'profiles.remove': ({ id }) => profiles.remove(id),
      'profiles.standing': ({ id }) => about(id, standingNow),
      'profiles.record': ({ id }) =>
        about(id, async (profile) =>
          recordOf(await results.gamesOf(profile), (await results.ledgerOf(profile)).results),
        ),
      'profiles.bests': ({ id }) => about(id, async (profile) => bests.among(await results.gamesOf(profile))),
      'profiles.stake': async ({ table }) => accept(await stakeIn(table)),
      'profiles.export': ({ id }) => inTurn(() => exportProfile(transfer, id)),
      'profiles.import': ({ name, text }) => inTurn(() => importProfile(transfer, name, text)),
    },
  };
}

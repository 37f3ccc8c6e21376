import type { Occupant } from '@shared/contract/snapshot';
import type { PlayerRecord, Rivalry, Tally } from '@shared/contract/profiles';
import { GAME_IDS, type GameId } from '@shared/games/types';
import { opponentsAmong } from '../history/records';
import { ratingHistory, type GameResult } from './rating';
import type { OwnGame } from './results';

type Rival = Pick<Rivalry, 'bot' | 'profile'>;

/** A game from one player's side. Against each rival, `lead` is 1 if only the player won, and -1 if only the rival did. */
interface Meeting {
  game: GameId;
  won: boolean;
  lost: boolean;
  rivals: { rival: Rival; lead: number }[];
}

function rivalOf(game: GameId, occupant: Occupant): Rival | null {
  if (occupant.kind === 'person' && occupant.profile) return { profile: occupant.profile };
  const [bot] = opponentsAmong(game, [occupant]);
  return bot === undefined ? null : { bot };
}

function meetingIn({ game, occupants, winners, seat }: OwnGame): Meeting {
  const won = winners.includes(seat);
  const rivals = new Map<string, Meeting['rivals'][number]>();
  for (const [other, occupant] of occupants.entries()) {
    const rival = other === seat ? null : rivalOf(game, occupant);
    if (!rival) continue;
    const key = JSON.stringify(rival);
    // Twin bots are one rival, who did as well as the better of them.
    const lead = Math.min(Number(won) - Number(winners.includes(other)), rivals.get(key)?.lead ?? 1);
    rivals.set(key, { rival, lead });
  }
  const isShared = winners.length === occupants.length;
  return { game, won: won && !isShared, lost: !won && winners.length > 0, rivals: [...rivals.values()] };
}

function ratedMeeting({ bot, ending }: GameResult): Meeting {
  const lead = ending === 'won' ? 1 : ending === 'drawn' ? 0 : -1;
  return { game: 'generals', won: lead > 0, lost: lead < 0, rivals: [{ rival: { bot }, lead }] };
}

const counted = (tally: Tally | undefined, won: boolean, lost: boolean): Tally => ({
  played: (tally?.played ?? 0) + 1,
  won: (tally?.won ?? 0) + Number(won),
  lost: (tally?.lost ?? 0) + Number(lost),
});

/** Rated games are taken from `results`, so that the tallies and the rating agree about one that was walked out of. */
export function recordOf(games: OwnGame[], results: GameResult[]): PlayerRecord {
  const unrated = games.filter(({ practice, stake }) => !practice && !stake);
  const totals = new Map<GameId, Tally>();
  const rivalries = new Map<string, Rivalry>();
  for (const { game, won, lost, rivals } of [...unrated.map(meetingIn), ...results.map(ratedMeeting)]) {
    totals.set(game, counted(totals.get(game), won, lost));
    for (const { rival, lead } of rivals) {
      const key = JSON.stringify([game, rival]);
      rivalries.set(key, { game, ...rival, ...counted(rivalries.get(key), lead > 0, lead < 0) });
    }
  }
  const kept = new Set(games.map(({ id }) => id));
  return {
    totals: Object.fromEntries(
      GAME_IDS.flatMap((game) => (totals.has(game) ? [[game, totals.get(game)]] : [])),
    ),
    rivalries: [...rivalries.values()],
    rated: ratingHistory(results).map((game) => ({ ...game, kept: kept.has(game.id) })),
  };
}

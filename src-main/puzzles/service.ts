import type { PuzzleRecord, Training } from '@shared/contract/puzzles';
import type { Occupant } from '@shared/contract/snapshot';
import type { Turn } from '@shared/games/generals/contract';
import { THEMES, type Puzzle, type Theme } from '@shared/games/generals/puzzles';
import { profilesAt } from '@shared/owners';
import { accept, refuse, type Result } from '@shared/result';
import { PUZZLE_REFUSALS as text } from '@shared/text/puzzles';
import type { Thinker } from '../bots/thinker';
import type { Catalogue } from '../history/catalogue';
import type { Profiles } from '../profiles/profiles';
import { oneAtATime } from '../service/one-at-a-time';
import type { Service } from '../service/service';
import type { Saves } from '../table/saves';
import { chooseNext } from './choose';
import { publicPuzzle, puzzleBySeed, puzzlesOf, shippedPuzzle } from './collection';
import { OwnGames } from './own-games';
import { PROGRESS, recordOf, settle, solvedIds, type Open, type Progress } from './progress';

interface PuzzleParts {
  profiles: Profiles;
  catalogue: Catalogue;
  saves: Saves;
  thinker: Thinker;
}

/** How far back a player's games are searched for blunders. */
const SCANNED_GAMES = 50;

const ratingOf = (id: string): number | null => shippedPuzzle(id)?.rating ?? null;

export function puzzleService({ profiles, catalogue, saves, thinker }: PuzzleParts): Service {
  const part = profiles.part(PROGRESS);
  const ownGames = new OwnGames(saves, thinker);
  const [inTurn, scanInTurn] = [oneAtATime(), oneAtATime()];
  let isClosed = false;

  const find = async (id: string): Promise<Puzzle | undefined> => shippedPuzzle(id) ?? ownGames.puzzle(id);

  /** Asks about a puzzle. If it is the player's current one, the answer is on disk before they get it. */
  function answer<T>(
    { id, turns }: { id: string; turns: Turn[] },
    ask: (attempt: { puzzle: Puzzle; turns: Turn[] }) => Promise<Result<T>>,
    note: (progress: Progress, open: Open, reply: T) => Progress,
  ): Promise<Result<T>> {
    const profile = profiles.currentId;
    return inTurn(async () => {
      const puzzle = await find(id);
      if (!puzzle) return refuse('no-such-puzzle', text.noSuchPuzzle);
      const reply = await ask({ puzzle, turns });
      if (!reply.ok || part.read(profile).open?.id !== id) return reply;
      const noted = part.update((it) => (it.open?.id === id ? note(it, it.open, reply.value) : it), profile);
      return noted.ok ? reply : noted;
    });
  }

  function opening(progress: Progress, theme: Theme | null, profile: string): Progress {
    // Whoever walks away from a hint has seen too much to be rated on that puzzle later.
    const left = progress.open?.hinted ? settle(progress, 'hinted', ratingOf(progress.open.id)) : progress;
    const id = chooseNext(left, theme, profile);
    return { ...left, open: id ? { id, theme, turns: [], hinted: false, result: null } : null };
  }

  async function training(theme: Theme | null, movesOn: boolean, profile: string): Promise<Result<Training>> {
    for (;;) {
      const stored = part.read(profile);
      const stays = stored.open?.theme === theme && !(movesOn && stored.open.result);
      const progress = stays ? accept(stored) : part.update((it) => opening(it, theme, profile), profile);
      if (!progress.ok) return progress;
      const { open, attempts } = progress.value;
      const record = recordOf(progress.value);
      if (!open) return accept({ puzzle: null, turns: [], result: null, rated: false, record });

      const { id, turns, result, hinted } = open;
      const puzzle = await find(id);
      const isFirstTry = attempts.filter((attempt) => attempt.id === id).length === (result ? 1 : 0);
      const rated = ratingOf(id) !== null && isFirstTry && (!hinted || result === 'missed');
      if (puzzle) return accept({ puzzle: publicPuzzle(puzzle), turns, result, rated, record });
      // Its game was deleted.
      const dropped = part.update(
        (it) => ({ ...it, open: null, own: it.own.filter((own) => own !== id) }),
        profile,
      );
      if (!dropped.ok) return dropped;
    }
  }

  async function scan(profile: string): Promise<Result<PuzzleRecord>> {
    const { heir } = profiles;
    const seatIn = (occupants: readonly Occupant[]): number => profilesAt(occupants, heir).indexOf(profile);
    const games = (await catalogue.all())
      .filter(({ game, imported }) => game === 'generals' && !imported)
      .filter(({ occupants, began }) => occupants.length === 2 && seatIn(began ?? occupants) >= 0)
      .slice(0, SCANNED_GAMES)
      .map(({ id }) => id);
    const { scanned } = part.read(profile);
    const unseen = games.filter((id) => !scanned.includes(id)).reverse();
    if (unseen.length === 0) return accept(recordOf(part.read(profile)));

    const found: string[] = [];
    for (const game of unseen) {
      if (isClosed) return refuse('closed', text.closing);
      found.push(...(await ownGames.blundersIn(game, seatIn)));
    }
    const noted = part.update(
      (it) => ({ ...it, own: [...new Set([...it.own, ...found])], scanned: games }),
      profile,
    );
    return noted.ok ? accept(recordOf(noted.value)) : noted;
  }

  return {
    close: () => void (isClosed = true),
    handlers: {
      'puzzles.pick': ({ seed, ...wanted }) =>
        puzzlesOf(wanted).length > 0
          ? accept(publicPuzzle(puzzleBySeed(seed, wanted)))
          : refuse('no-such-puzzle', text.noneOfTheme),
      'puzzles.try': (attempt) =>
        answer(
          attempt,
          (input) => thinker.run('judgePuzzle', input),
          (progress, open, { result }) => {
            const turns = result === 'wrong' ? attempt.turns.slice(0, -1) : attempt.turns;
            const moved = { ...progress, open: { ...open, turns } };
            if (result === 'onward') return moved;
            return settle(
              moved,
              result === 'wrong' ? 'missed' : open.hinted ? 'hinted' : 'solved',
              ratingOf(open.id),
            );
          },
        ),
      'puzzles.hint': (attempt) =>
        answer(
          attempt,
          (input) => thinker.run('hintAtPuzzle', input),
          (progress, open) => ({ ...progress, open: { ...open, hinted: open.hinted || !open.result } }),
        ),
      'puzzles.reveal': (attempt) =>
        answer(
          attempt,
          (input) => thinker.run('solvePuzzle', input),
          (progress, open) => settle(progress, 'missed', ratingOf(open.id)),
        ),
      'puzzles.current': ({ theme }) => inTurn(() => training(theme, false, profiles.currentId)),
      'puzzles.next': ({ theme }) => inTurn(() => training(theme, true, profiles.currentId)),
      'puzzles.record': () => accept(recordOf(part.read())),
      'puzzles.themes': () => {
        const progress = part.read();
        const solved = solvedIds(progress);
        const counted = THEMES.map((theme) => {
          const ids = theme === 'own' ? progress.own : puzzlesOf({ theme }).map(({ id }) => id);
          return { theme, count: ids.length, solved: ids.filter((id) => solved.has(id)).length };
        });
        return accept(counted);
      },
      'puzzles.scan': () => scanInTurn(() => scan(profiles.currentId)),
    },
  };
}

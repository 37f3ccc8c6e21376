import type { ImportedProfile } from '@shared/contract/profiles';
import { MAX_PROFILE_FILE_LENGTH, MAX_PROFILE_GAMES } from '@shared/contract/snapshot';
import { profilesAt } from '@shared/owners';
import { accept, refuse, type Result } from '@shared/result';
import { profileText } from '@shared/text/profiles';
import { storageText } from '@shared/text/storage';
import { nestsTooDeep } from '@shared/validation';
import type { Catalogue } from '../history/catalogue';
import { placeFor, readGameFile } from '../history/transfer';
import { decode } from '../storage/json-file';
import { inSlices, type Slices } from '../storage/slices';
import { writingLog } from '../storage/table-log';
import type { TableStore } from '../storage/table-store';
import type { Saves } from '../table/saves';
import { withoutNotes } from '../table/knowledge';
import type { Timeline } from '../table/timeline';
import { readingProfile, writingProfile, type ProfileFile } from './profile-file';
import { noSuchProfile, type Profiles } from './profiles';
import { ABSENT_GAMES, type OwnGame, type Results } from './results';

export interface TransferParts {
  profiles: Profiles;
  results: Results;
  catalogue: Catalogue;
  store: TableStore;
  saves: Saves;
}

const tooLarge = refuse('too-long', profileText.tooLargeToExport);

/** Each game names the profile, since the first profile of another computer is someone else. */
function* gameFiles(store: TableStore, profile: string, games: OwnGame[]): Slices<Result<string[]>> {
  const texts: string[] = [];
  let length = 0;
  for (const { id, seat } of games) {
    const log = yield* store.read(id);
    if (!log.ok) return log;
    const { header, events } = log.value;
    const occupants = header.occupants.map((one, at) => (at === seat ? { ...one, profile } : one));
    const text = yield* writingLog(withoutNotes({ header: { ...header, id, occupants }, events }));
    if ((length += text.length) > MAX_PROFILE_FILE_LENGTH) return tooLarge;
    texts.push(text);
  }
  return accept(texts);
}

export async function exportProfile(
  { profiles, results, store }: TransferParts,
  id: string,
): Promise<Result<string>> {
  if (!profiles.has(id)) return noSuchProfile;
  const own = await results.gamesOf(id);
  if (own.length > MAX_PROFILE_GAMES) return tooLarge;
  const games = await inSlices(gameFiles(store, id, own));
  if (!games.ok) return games;

  // An unfinished game stays here, but the loss that it counts as goes along.
  const exported = new Set(own.map((game) => game.id));
  const absent = (await results.ledgerOf(id)).results.filter((result) => !exported.has(result.id));
  const parts = [...profiles.parts.values()].map((format) => ({
    part: format.name,
    version: format.version,
    data: format.name === ABSENT_GAMES.name ? absent : profiles.partFile(id, format).read(),
  }));
  const header = { id, ...profiles.cardOf(id), parts: parts.length, games: games.value.length };
  const text = await inSlices(writingProfile({ header, parts, games: games.value }));
  return Buffer.byteLength(text) > MAX_PROFILE_FILE_LENGTH ? tooLarge : accept(text);
}

/** Gives how many of the file's parts could be read. */
function mergeParts(profiles: Profiles, { header, parts }: ProfileFile): Result<number> {
  let merged = 0;
  for (const stored of parts) {
    const format = profiles.parts.get(stored.part);
    const theirs = format && !nestsTooDeep(stored) ? decode(format, stored) : null;
    if (!format || !theirs?.success) continue;
    const saved = profiles.partFile(header.id, format).update((ours) => format.merge(ours, theirs.data));
    if (!saved.ok) return saved;
    merged++;
  }
  return accept(merged);
}

/** Says whether the game was new here. A copy that was opened as someone else's game gives way to it. */
async function fileGame(
  { profiles, catalogue, store, saves }: TransferParts,
  profile: string,
  game: Timeline,
): Promise<Result<boolean>> {
  const { heir } = profiles;
  const isTheirs = ({ header }: Timeline): boolean =>
    !header.imported && profilesAt(header.occupants, heir).includes(profile);
  const { id, twin } = await placeFor(
    game,
    { store, saves },
    (here) => here.header.imported || isTheirs(here),
  );
  if (twin && isTheirs(twin)) return accept(false);
  const filed = await inSlices(store.fileFinished({ header: { ...game.header, id }, events: game.events }));
  if (twin) catalogue.forget(id);
  return filed.ok ? accept(true) : filed;
}

/** Only ever adds, so a file can be opened twice, or again after a full disk stopped it. */
export async function importProfile(
  parts: TransferParts,
  name: string,
  text: string,
): Promise<Result<ImportedProfile>> {
  const { profiles, catalogue } = parts;
  const read = await inSlices(readingProfile(text, name));
  if (!read.ok) return read;
  const file = read.value;
  if (file.parts.some(({ part, version }) => version > (profiles.parts.get(part)?.version ?? 0)))
    return refuse('newer-format', storageText.newer(name));

  const { id, parts: partCount, games: gameCount, ...card } = file.header;
  const isLater = !profiles.has(id) || card.edits > profiles.cardOf(id).edits;
  const put = isLater ? profiles.put(id, card) : accept(null);
  const merged = put.ok ? mergeParts(profiles, file) : put;
  if (!merged.ok) return merged;

  let [added, known] = [0, 0];
  try {
    for (const gameText of file.games) {
      const game = await inSlices(readGameFile(gameText, name, { keepOwners: true }));
      if (!game.ok || !game.value.outcome) continue;
      if (!profilesAt(game.value.header.occupants, undefined).includes(id)) continue;
      const filed = await fileGame(parts, id, game.value);
      if (!filed.ok) return filed;
      if (filed.value) added++;
      else known++;
    }
  } finally {
    if (added > 0) await catalogue.refresh();
  }
  const unread = Math.max(0, gameCount - added - known) + Math.max(0, partCount - merged.value);
  const switched = profiles.switchTo(id);
  return switched.ok ? accept({ id, added, known, unread }) : switched;
}

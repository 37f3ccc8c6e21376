import { z } from 'zod';
import { MAX_PROFILE_GAMES } from '@shared/contract/snapshot';
import { profileIdSchema } from '@shared/contract/tables';
import { accept, refuse, type Result } from '@shared/result';
import { profileText } from '@shared/text/profiles';
import { storageText } from '@shared/text/storage';
import { parseJson } from '../storage/json-file';
import type { Slices } from '../storage/slices';
import { TABLE_FORMAT } from '../storage/table-format';
import { linesOf, logLine } from '../storage/table-log';
import { cardSchema } from './profiles';

const FORMAT = 'spare-seat-profile';
const VERSION = 1;
/** A line is parsed in one go. */
const MAX_LINE_LENGTH = 8_000_000;
const MAX_PARTS = 100;

const stampSchema = z.object({ format: z.string(), version: z.number() });
/** The counts show up a file that was cut short. */
const headerSchema = cardSchema.extend({
  id: profileIdSchema,
  parts: z.int().min(0).max(MAX_PARTS),
  games: z.int().min(0),
});
const partSchema = z.object({ part: z.string().max(100), version: z.int(), data: z.unknown() });
const entrySchema = z.union([z.object({ game: z.string() }), partSchema]);

export interface ProfileFile {
  header: z.output<typeof headerSchema>;
  parts: z.output<typeof partSchema>[];
  /** Each is the text of a game file. */
  games: string[];
}

/** A header, then one line for each part and each game, so that a damaged line costs only itself. */
export function* writingProfile({ header, parts, games }: ProfileFile): Slices<string> {
  const lines = [{ format: FORMAT, version: VERSION, ...header }, ...parts].map(logLine);
  for (const game of games) {
    lines.push(logLine({ game }));
    yield;
  }
  return lines.join('');
}

const parsed = (line: string): unknown => (line.length > MAX_LINE_LENGTH ? undefined : parseJson(line));

function readHeader(line: string, name: string): Result<ProfileFile['header']> {
  const opening = parsed(line);
  const stamp = stampSchema.safeParse(opening).data;
  if (stamp?.format === TABLE_FORMAT) return refuse('damaged', profileText.isAGame(name));
  if (stamp?.format === FORMAT && stamp.version > VERSION)
    return refuse('newer-format', storageText.newer(name));
  const header = headerSchema.safeParse(opening).data;
  if (stamp?.format !== FORMAT || !header) return refuse('damaged', profileText.notAProfile(name));
  return header.games > MAX_PROFILE_GAMES
    ? refuse('too-long', profileText.tooManyGames(name, MAX_PROFILE_GAMES))
    : accept(header);
}

/** Leaves out a line that cannot be read. The header's counts tell how many there were. */
export function* readingProfile(text: string, name: string): Slices<Result<ProfileFile>> {
  const lines = linesOf(text);
  const header = readHeader(lines.next().value ?? '', name);
  if (!header.ok) return header;
  const file: ProfileFile = { header: header.value, parts: [], games: [] };
  let count = 0;
  for (const line of lines) {
    yield;
    if (line.trim() === '') continue;
    if (++count > MAX_PROFILE_GAMES + MAX_PARTS)
      return refuse('too-long', profileText.tooManyGames(name, MAX_PROFILE_GAMES));
    const entry = entrySchema.safeParse(parsed(line)).data;
    if (entry && 'game' in entry) file.games.push(entry.game);
    else if (entry) file.parts.push(entry);
  }
  return accept(file);
}

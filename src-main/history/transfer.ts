import { createHash } from 'node:crypto';
import { MAX_CARD_TEXT } from '@shared/cards';
import type { Occupant } from '@shared/contract/snapshot';
import { refuse, type Result } from '@shared/result';
import { storageText } from '@shared/text/storage';
import { nestsTooDeep } from '@shared/validation';
import { inSlices, type Slices } from '../storage/slices';
import type { TableEvent } from '../storage/table-format';
import { linesOf, readingLog } from '../storage/table-log';
import { derivedTableId, type TableStore } from '../storage/table-store';
import type { Saves } from '../table/saves';
import { Timeline } from '../table/timeline';

/** A line is parsed in one go. The longest that a game writes is a list, once as typed and once as read. */
const MAX_LINE_LENGTH = 250_000;
const LAST_DATE = Date.UTC(9999, 0);

/** Another computer's phones and models are not here, and nor are its profiles unless one comes along. */
function movedHere(occupant: Occupant, keepOwners: boolean): Occupant {
  if (occupant.kind === 'bot') {
    const { model, ...builtIn } = occupant;
    return builtIn;
  }
  if (occupant.kind === 'person' && keepOwners) return occupant;
  const { name, face } = occupant;
  return { kind: 'person', name, ...(face && { face }) };
}

function hasLongText(value: unknown): boolean {
  if (typeof value === 'string') return [...value].length > MAX_CARD_TEXT;
  return typeof value === 'object' && value !== null && Object.values(value).some(hasLongText);
}

function* firstLongLine(text: string): Slices<number | null> {
  let number = 0;
  for (const line of linesOf(text)) {
    number++;
    if (line.length > MAX_LINE_LENGTH) return number;
    yield;
  }
  return null;
}

/** A game from a file, which must replay from its first line to its last. It is nobody's, except with `keepOwners`. */
export function* readGameFile(
  text: string,
  name: string,
  { keepOwners = false } = {},
): Slices<Result<Timeline>> {
  const longLine = yield* firstLongLine(text);
  if (longLine === 1 && !text.trimStart().startsWith('{'))
    return refuse('damaged', storageText.notAGame(name));
  if (longLine !== null) return refuse('too-long', storageText.lineTooLong(name, longLine));
  const log = yield* readingLog(text, name);
  if (!log.ok) return log;
  const { header, events, damagedLine } = log.value;
  if (damagedLine !== null) return refuse('damaged', storageText.damagedLine(name, damagedLine));
  if (nestsTooDeep(header)) return refuse('damaged', storageText.notAGame(name));
  if (header.startedAt < 0 || header.startedAt > LAST_DATE)
    return refuse('damaged', storageText.impossibleDate(name));
  if (hasLongText(header.stock)) return refuse('too-long', storageText.cardTooLong(name, MAX_CARD_TEXT));

  const here: TableEvent[] = [];
  for (const event of events) {
    if (nestsTooDeep(event)) break;
    here.push(event.type === 'seat' ? { ...event, occupant: movedHere(event.occupant, keepOwners) } : event);
    yield;
  }
  const occupants = header.occupants.map((occupant) => movedHere(occupant, keepOwners));
  const replayed = yield* Timeline.replaying({
    header: { ...header, imported: !keepOwners, series: null, occupants },
    events: here,
  });
  return replayed.ok && replayed.value.eventCount < events.length
    ? refuse('damaged', storageText.impossibleEntry(name, replayed.value.eventCount + 1))
    : replayed;
}

/** The same for two games with the same deal, and the same standing moves by the same players. */
export function* fingerprintOf({ game, header, moves, names }: Timeline): Slices<string> {
  const hash = createHash('sha256');
  // Parsing puts the keys in one order, however the file has them.
  const options = game.schemas.options.parse(header.options);
  hash.update(JSON.stringify([game.id, options, header.stock, header.dealt, names]));
  for (const { event, occupants } of [...moves]) {
    const { seat, dealt, reading } = event;
    const given = event.type === 'move' ? event.action : event.draft;
    hash.update(JSON.stringify([event.type, seat, occupants[seat]?.name, given, reading, dealt]));
    yield;
  }
  return hash.digest('hex');
}

/**
 * The game's own id, unless another game has it. `twin` is the same game where it is here already,
 * and `counts` as such, so that opening one file twice makes one game.
 */
export async function placeFor(
  timeline: Timeline,
  { store, saves }: { store: TableStore; saves: Saves },
  counts = (_twin: Timeline): boolean => true,
): Promise<{ id: string; twin?: Timeline }> {
  const fingerprint = await inSlices(fingerprintOf(timeline));
  for (let { id } = timeline.header; ; id = derivedTableId(timeline.game.id, id + fingerprint)) {
    if (!store.has(id)) return { id };
    const rival = await saves.load(id);
    const twin = rival.ok && counts(rival.value.timeline) ? rival.value.timeline : null;
    if (twin && (await inSlices(fingerprintOf(twin))) === fingerprint) return { id, twin };
  }
}

import type { z } from 'zod';
import { noteParams, type NoteReplies } from './card-notes';
import { dailyParams, type DailyReplies } from './daily';
import { deckWritingParams, type DeckWritingEvents, type DeckWritingReplies } from './deck-writing';
import { deckParams, type DeckReplies } from './decks';
import { eveningParams, type EveningEvents, type EveningReplies } from './evening';
import { historyParams, type HistoryReplies } from './history';
import { lessonParams, type LessonReplies } from './lessons';
import { modelParams, type ModelEvents, type ModelReplies } from './models';
import { partyParams, type PartyEvents, type PartyReplies } from './party';
import { profileParams, type ProfileEvents, type ProfileReplies } from './profiles';
import { remoteParams, type RemoteEvents, type RemoteReplies } from './remote';
import { puzzleParams, type PuzzleReplies } from './puzzles';
import { settingsParams, type SettingsEvents, type SettingsReplies } from './settings';
import { shellParams, type ShellEvents, type ShellReplies } from './shell';
import { tableParams, type TableEvents, type TableReplies } from './tables';

/** Every request that a screen can make, over IPC or a WebSocket, with the schema that guards it. */
export const paramSchemas = {
  ...tableParams,
  ...settingsParams,
  ...shellParams,
  ...historyParams,
  ...profileParams,
  ...puzzleParams,
  ...lessonParams,
  ...dailyParams,
  ...deckParams,
  ...noteParams,
  ...deckWritingParams,
  ...partyParams,
  ...remoteParams,
  ...eveningParams,
  ...modelParams,
};

type Replies = TableReplies &
  SettingsReplies &
  ShellReplies &
  HistoryReplies &
  ProfileReplies &
  PuzzleReplies &
  LessonReplies &
  DailyReplies &
  DeckReplies &
  NoteReplies &
  DeckWritingReplies &
  PartyReplies &
  RemoteReplies &
  EveningReplies &
  ModelReplies;

export type Events = TableEvents &
  SettingsEvents &
  ProfileEvents &
  ShellEvents &
  PartyEvents &
  EveningEvents &
  RemoteEvents &
  DeckWritingEvents &
  ModelEvents;

export type RequestName = keyof typeof paramSchemas;
export type Params<Name extends RequestName> = z.input<(typeof paramSchemas)[Name]>;
export type CheckedParams<Name extends RequestName> = z.output<(typeof paramSchemas)[Name]>;
export type Reply<Name extends RequestName> = Replies[Name];

export type EventName = keyof Events;
export type HostEvent = { [Name in EventName]: { event: Name; data: Events[Name] } }[EventName];

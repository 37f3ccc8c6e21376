import { paramSchemas, type HostEvent, type RequestName } from '@shared/contract';
import { BEAT_MS } from '@shared/preferences';
import { messageOf, refuse, type Result } from '@shared/result';
import { hostText } from '@shared/text/host';
import { MAX_DEPTH, nestsTooDeep, parse } from '@shared/validation';
import type { z } from 'zod';
import type { Thinker } from '../bots/thinker';
import { dailyService } from '../daily/service';
import { deckService, type OpenLibrary } from './deck-service';
import { deckWriterService } from './deck-writer-service';
import { Catalogue } from '../history/catalogue';
import { RecentGames } from '../history/recent';
import { historyService } from '../history/service';
import { lessonService } from '../lessons/service';
import { modelService } from './model-service';
import { noteService } from './note-service';
import { partyService } from '../party/service';
import { Profiles } from '../profiles/profiles';
import { profileService } from '../profiles/service';
import { puzzleService } from '../puzzles/service';
import { SettingsStore } from '../storage/settings';
import { sweep } from '../storage/sweep';
import { TableStore } from '../storage/table-store';
import { Matches } from '../table/matches';
import { Saves } from '../table/saves';
import { Tables } from '../table/tables';
import { appService } from './app-service';
import type { Basics, Caller, Connection, Handlers, Service } from '../service/service';
import { tableService } from './table-service';

export interface HostOptions {
  home: string;
  thinker: Thinker;
  /** Left out, decks are worked on by the host's own thread. */
  openLibrary?: OpenLibrary;
  /** Makes every new table repeatable. */
  seed?: number;
}

type AnyHandler = (params: unknown, caller: Caller) => Result<unknown> | Promise<Result<unknown>>;

const isRequestName = (name: unknown): name is RequestName =>
  typeof name === 'string' && Object.hasOwn(paramSchemas, name);

/** The whole app behind one contract. The window and `serve` each put a transport in front of it. */
export class Host {
  readonly basics: Basics;
  readonly profiles: Profiles;
  readonly tables: Tables;
  readonly party: ReturnType<typeof partyService>;
  private readonly services: Service[];
  private readonly handlers: Handlers;
  private readonly swept: Promise<void>;
  private readonly callers = new Set<Caller>();
  private readonly unseenNotices: string[] = [];

  constructor({ home, thinker, openLibrary, seed }: HostOptions) {
    const notify = (message: string): void => this.notify(message);
    const settings = new SettingsStore(home, notify);
    this.basics = { home, settings, thinker, notify, tellHosts: (event) => this.tellHosts(event) };

    this.profiles = new Profiles(this.basics);
    const store = new TableStore(home, notify);
    const decks = deckService(this.basics, openLibrary);
    const models = modelService(this.basics);
    const beatMs = (): number => BEAT_MS[settings.current.pace];
    const saves = new Saves(store);
    const catalogue = new Catalogue(home, store, notify);
    const recentGames = new RecentGames(catalogue, saves);
    this.tables = new Tables({
      store,
      saves,
      matches: new Matches(home, store, notify),
      dealer: decks.dealer,
      services: {
        players: models.players,
        beatMs,
        isFamily: () => settings.current.family,
        notify,
        recent: (header) => recentGames.before(header),
      },
      rewritten: (id) => catalogue.forget(id),
      defaultSeed: seed,
    });
    this.swept = sweep(home);
    this.party = partyService(this.basics, this.tables, (caller) => this.connect(caller));
    this.services = [
      this.party,
      tableService(this.tables),
      appService(this.basics, this.profiles),
      profileService(this.basics, { profiles: this.profiles, tables: this.tables, store, saves, catalogue }),
      historyService({ tables: this.tables, store, saves, catalogue }),
      puzzleService({ profiles: this.profiles, catalogue, saves, thinker }),
      lessonService(this.profiles),
      dailyService({ profiles: this.profiles, thinker, tables: this.tables, store, saves }),
      deckWriterService(this.basics, decks.library, models.models),
      decks,
      noteService(this.basics, models.models),
      models,
    ];
    this.handlers = Object.assign({}, ...this.services.map((service) => service.handlers));
  }

  /** `own` adds requests that only this connection's transport can serve. */
  connect(caller: Caller, own: Handlers = {}): Connection {
    this.callers.add(caller);
    const handlers = { ...this.handlers, ...own };
    return {
      request: (name, params) => this.handle(handlers, caller, name, params),
      close: () => {
        if (!this.callers.delete(caller)) return;
        for (const service of this.services) service.disconnected?.(caller);
      },
    };
  }

  async close(): Promise<void> {
    this.callers.clear();
    const closing = this.services.map((service) => service.close?.());
    this.basics.thinker.close();
    await Promise.all([...closing, this.swept]);
  }

  private async handle(
    handlers: Handlers,
    caller: Caller,
    name: unknown,
    params: unknown,
  ): Promise<Result<unknown>> {
    if (!isRequestName(name)) return refuse('unknown-request', hostText.unknownRequest);
    if (!this.callers.has(caller) || !caller.mayCall(name)) return refuse('forbidden', hostText.hostOnly);
    const handler = handlers[name] as AnyHandler | undefined;
    if (!handler) return refuse('desktop-only', hostText.desktopOnly);
    if (nestsTooDeep(params)) return refuse('malformed', hostText.nestedTooDeep(MAX_DEPTH));
    const checked = parse(paramSchemas[name] as z.ZodType, params);
    if (!checked.ok) return checked;
    // A screen that asks is listening, which one that has only connected may not be.
    if (caller.isHost)
      for (const data of this.unseenNotices.splice(0)) caller.send({ event: 'notice', data });
    try {
      return await handler(checked.value, caller);
    } catch (error) {
      console.error(`${name} failed:`, error);
      // The cause may name a file or a hidden card, so guests do not get it.
      return refuse('unexpected', hostText.unexpected(caller.isHost ? messageOf(error) : name));
    }
  }

  private notify(message: string): void {
    if ([...this.callers].some((caller) => caller.isHost)) this.tellHosts({ event: 'notice', data: message });
    else this.unseenNotices.push(message);
  }

  private tellHosts(event: HostEvent): void {
    for (const caller of this.callers) if (caller.isHost) caller.send(event);
  }
}

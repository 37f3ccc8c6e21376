import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { lookSchema, type Household, type Look, type Profile } from '@shared/contract/profiles';
import { MAX_PROFILES } from '@shared/contract/snapshot';
import { profileIdSchema } from '@shared/contract/tables';
import { at } from '@shared/lists';
import { accept, refuse, type Result } from '@shared/result';
import { appText } from '@shared/text/app';
import { profileText } from '@shared/text/profiles';
import type { Basics } from '../service/service';
import { onDisk, writeAtomically } from '../storage/disk';
import { JsonFile } from '../storage/json-file';
import { whileLocked } from '../storage/lock';
import type { Part, PartFormat } from './part';

/** `edits` tells which of two copies has the later name and face, whatever their computers' clocks say. */
export const cardSchema = lookSchema.extend({ createdAt: z.number(), edits: z.int().min(0) });
export type Card = z.output<typeof cardSchema>;

const BLANK: Card = { name: '', createdAt: 0, edits: 0 };
/** An empty file, which no damage to a file's contents can reach. */
const FIRST_MARK = 'first';

export const noSuchProfile = refuse('no-such-profile', profileText.noSuchProfile);

const newId = (): string => randomBytes(8).toString('hex');

/** The people of a household. Each is a folder named after its id, so a damaged file never costs who they are. */
export class Profiles {
  /** What the services keep for each profile, by name. */
  readonly parts = new Map<string, PartFormat<unknown>>();
  private readonly folder: string;
  private readonly chosen: JsonFile<string | null>;
  private readonly files = new Map<string, JsonFile<unknown>>();
  /** The first profile's, if it falls to this process to make it. */
  private readonly firstId = newId();

  private isFirstNew = false;

  constructor(private readonly basics: Pick<Basics, 'home' | 'settings' | 'notify' | 'tellHosts'>) {
    this.folder = join(basics.home, 'profiles');
    const format = { version: 1, schema: profileIdSchema.nullable(), empty: null };
    this.chosen = new JsonFile(join(this.folder, 'current.json'), format, basics.notify);
  }

  get currentId(): string {
    const [ids, chosen] = [this.ids(), this.chosen.read()];
    return ids.find((id) => id === chosen) ?? this.heir ?? at(ids, 0);
  }

  /** The first profile, whose are the games that name no profile. Undefined once it has been removed. */
  get heir(): string | undefined {
    return this.ids().find((id) => id === this.firstId || existsSync(join(this.folder, id, FIRST_MARK)));
  }

  get household(): Household {
    const profiles = this.ids()
      .map((id) => ({ id, ...this.cardOf(id) }))
      .sort((a, b) => a.createdAt - b.createdAt)
      .map(({ createdAt, edits, ...profile }): Profile => profile);
    return { profiles, current: this.currentId };
  }

  has(id: string): boolean {
    return this.ids().includes(id);
  }

  cardOf(id: string): Card {
    return this.cardFile(id).read() ?? this.standInCard(id);
  }

  /** Whether a card is lost, or the first profile is so new that it may stand where others were lost. */
  get mayBeIncomplete(): boolean {
    const ids = this.ids();
    return this.isFirstNew || ids.some((id) => this.cardFile(id).read() === null);
  }

  /** Puts back what was lost, from the `cards` of History. A profile that was removed stays removed. */
  restore(cards: ReadonlyMap<string, Card>): void {
    if (this.isFirstNew) this.restoreAll(cards);
    for (const id of this.storedIds().filter((id) => this.cardFile(id).read() === null)) {
      const card = cards.get(id) ?? BLANK;
      this.put(id, { ...card, name: this.standInCard(id).name || card.name });
    }
  }

  /** Makes room for a service's own data in every profile. Export and import then carry it too. */
  part<T>(format: PartFormat<T>): Part<T> {
    this.parts.set(format.name, format);
    return {
      read: (id = this.currentId) => this.partFile(id, format).read(),
      update: (change, id = this.currentId) =>
        this.has(id) ? this.partFile(id, format).update(change) : noSuchProfile,
    };
  }

  partFile<T>(id: string, format: PartFormat<T>): JsonFile<T> {
    const tell = (detail: string): void =>
      this.basics.notify(profileText.partDamaged(this.cardOf(id).name || appText.defaultName, detail));
    return this.fileAt(join(id, format.name), (path) => new JsonFile(path, format, tell));
  }

  add(look: Look): Result<Household> {
    const id = newId();
    const added = this.put(id, { ...look, createdAt: Date.now(), edits: 0 });
    return added.ok ? this.switchTo(id) : added;
  }

  /** Makes a profile, or replaces its name and face. */
  put(id: string, card: Card): Result<Household> {
    return this.has(id) || this.ids().length < MAX_PROFILES
      ? this.announce(this.cardFile(id).update(() => card))
      : refuse('too-many-profiles', profileText.tooMany(MAX_PROFILES));
  }

  edit(id: string, change: Partial<Look>): Result<Household> {
    if (!this.has(id)) return noSuchProfile;
    const edited = (card: Card): Card => ({ ...card, ...change, edits: card.edits + 1 });
    return this.announce(this.cardFile(id).update((card) => edited(card ?? this.standInCard(id))));
  }

  switchTo(id: string): Result<Household> {
    return this.has(id) ? this.announce(this.chosen.update(() => id)) : noSuchProfile;
  }

  remove(id: string): Result<Household> {
    if (!this.has(id)) return noSuchProfile;
    if (this.ids().length === 1) return refuse('last-profile', profileText.lastProfile);
    this.isFirstNew = false;
    return this.announce(onDisk(() => rmSync(join(this.folder, id), { recursive: true })));
  }

  /** The oldest takes the place of the new first profile, and with it the games that name nobody. */
  private restoreAll(cards: ReadonlyMap<string, Card>): void {
    this.isFirstNew = false;
    const lost = [...cards].slice(0, MAX_PROFILES);
    const [oldest] = cards.keys();
    if (oldest === undefined || lost.some(([id]) => this.has(id))) return;
    if (!lost.every(([id, card]) => this.cardFile(id).replace(card).ok) || !this.markFirst(oldest).ok) return;
    this.remove(this.firstId);
    this.basics.notify(profileText.rebuilt(lost.map(([, { name }]) => name)));
  }

  /** The setting `name` is the current profile's, so it outlives a lost card. */
  private standInCard(id: string): Card {
    return id === this.currentId ? { ...BLANK, name: this.basics.settings.current.name } : BLANK;
  }

  private announce(change: Result<unknown>): Result<Household> {
    if (!change.ok) return change;
    const { settings, tellHosts } = this.basics;
    const { household } = this;
    const { name } = this.cardOf(household.current);
    if (name !== settings.current.name && settings.change({ name }).ok)
      tellHosts({ event: 'settings', data: settings.current });
    tellHosts({ event: 'profiles', data: household });
    return accept(household);
  }

  /** Makes the first profile if there is none. Where the disk refuses, it lasts as long as this process. */
  private ids(): string[] {
    if (this.storedIds().length === 0)
      whileLocked(join(this.basics.home, 'locks'), 'profiles', () =>
        this.storedIds().length === 0 ? this.makeFirst() : accept(null),
      );
    const stored = this.storedIds();
    return stored.length > 0 ? stored : [this.firstId];
  }

  private storedIds(): string[] {
    const names = onDisk(() => readdirSync(this.folder));
    return names.ok ? names.value.filter((name) => profileIdSchema.safeParse(name).success) : [];
  }

  private makeFirst(): Result<unknown> {
    const marked = this.markFirst(this.firstId);
    this.isFirstNew = marked.ok;
    const card = { ...BLANK, name: this.basics.settings.current.name };
    return marked.ok ? this.cardFile(this.firstId).replace(card) : marked;
  }

  private markFirst(id: string): Result<void> {
    return onDisk(() => writeAtomically(join(this.folder, id, FIRST_MARK), ''));
  }

  private cardFile(id: string): JsonFile<Card | null> {
    const format = { version: 1, schema: cardSchema.nullable(), empty: null };
    const tell = (detail: string): void => this.basics.notify(profileText.damaged(detail));
    return this.fileAt(join(id, 'profile'), (path) => new JsonFile(path, format, tell));
  }

  /** A file is kept, so that it complains only once. */
  private fileAt<T>(name: string, open: (path: string) => JsonFile<T>): JsonFile<T> {
    if (!this.files.has(name)) this.files.set(name, open(join(this.folder, `${name}.json`)));
    return this.files.get(name) as JsonFile<T>;
  }
}

import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_DECK_CARDS, MAX_DECK_TEXT } from '@shared/contract/deck-limits';
import { idSchema, type Deck, type OwnCard } from '@shared/contract/decks';
import { accept, refuse, type Refused, type Result } from '@shared/result';
import { deckText } from '@shared/text/decks';
import { onDisk, type Notify } from '../storage/disk';
import { JsonFile } from '../storage/json-file';
import { textLength } from './card-rules';
import { DECK_FORMAT, salvageTorn } from './deck-format';
import { editedCard } from './edit-card';
import { reviewDeck, type ReviewedDeck } from './review';

const noSuchDeck = (): Refused => refuse('no-such-deck', deckText.noSuchDeck);

function pastLimits({ cards }: Deck): Refused | undefined {
  if (cards.length > MAX_DECK_CARDS) return refuse('too-large', deckText.tooManyCards);
  return textLength(cards) > MAX_DECK_TEXT ? refuse('too-large', deckText.tooMuchText) : undefined;
}

/** Card by card, so that two screens editing one deck keep each other's work. */
function withCards(current: OwnCard[], changed: OwnCard[]): OwnCard[] {
  const cards = new Map(current.map((card) => [card.id, card]));
  for (const card of changed) {
    if (card.cells.some(Boolean)) cards.set(card.id, editedCard(cards.get(card.id), card));
    else cards.delete(card.id);
  }
  return [...cards.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** The player's decks, a file each. */
export class DeckStore {
  private readonly folder: string;
  private readonly files = new Map<string, JsonFile<Deck | null>>();
  private readonly reviewed = new Map<string, { stamp?: string; deck: ReviewedDeck }>();

  constructor(
    home: string,
    private readonly notify: Notify,
  ) {
    this.folder = join(home, 'decks');
  }

  ids(): Result<string[]> {
    if (!existsSync(this.folder)) return accept([]);
    return onDisk(() =>
      readdirSync(this.folder).flatMap((file) => /^([a-z0-9-]{1,64})\.json$/.exec(file)?.[1] ?? []),
    );
  }

  /** A table may name any id, so this checks it before it becomes a path. */
  open(id: string): Result<ReviewedDeck> {
    if (!idSchema.safeParse(id).success) return noSuchDeck();
    const stats = onDisk(() => statSync(this.pathOf(id)));
    if (!stats.ok) return noSuchDeck();
    const stamp = [stats.value.ino, stats.value.size, stats.value.ctimeMs].join();
    const known = this.reviewed.get(id);
    if (known?.stamp === stamp) return accept(known.deck);

    const stored = this.read(id);
    if (!stored) return noSuchDeck();
    const deck = reviewDeck(stored);
    this.reviewed.set(id, { stamp, deck });
    return accept(deck);
  }

  create(name: string, cards: OwnCard[]): Result<{ id: string }> {
    const id = `${Date.now().toString(36)}-${randomBytes(4).toString('hex')}`;
    const deck = { name, cards: withCards([], cards) };
    const written = pastLimits(deck) ?? this.fileOf(id).update(() => deck);
    return written.ok ? accept({ id }) : written;
  }

  edit(id: string, name: string | undefined, cards: OwnCard[]): Result<ReviewedDeck> {
    // The update reads the file afresh. What was last seen of it matters only if it turns out to be torn.
    const lastSeen = existsSync(this.pathOf(id)) ? this.reviewed.get(id) : undefined;
    const before = lastSeen ? accept(lastSeen.deck) : this.open(id);
    if (!before.ok) return before;
    let refused: Refused | undefined;
    const written = this.fileOf(id).update((stored) => {
      const current = stored ?? before.value.deck;
      const deck = { name: name ?? current.name, cards: withCards(current.cards, cards) };
      refused = pastLimits(deck);
      return refused ? current : deck;
    });
    if (!written.ok) return written;
    if (refused) return refused;
    const deck = reviewDeck(written.value ?? before.value.deck);
    // No stamp, since another process may already have written again.
    this.reviewed.set(id, { deck });
    return accept(deck);
  }

  delete(id: string): Result<null> {
    // A file from a newer version does not open, and so is left alone.
    const opened = this.open(id);
    const removed = opened.ok ? this.fileOf(id).remove() : opened;
    this.reviewed.delete(id);
    return removed.ok ? accept(null) : removed;
  }

  private read(id: string): Deck | null {
    const text = onDisk(() => readFileSync(this.pathOf(id), 'utf8'));
    const deck = this.fileOf(id).read();
    const wasSetAside = !deck && text.ok && !existsSync(this.pathOf(id));
    if (!wasSetAside) return deck;
    const remains = salvageTorn(text.value);
    if (remains.cards.length === 0) return null;
    const written = this.fileOf(id).update((current) => current ?? remains);
    return written.ok ? written.value : null;
  }

  private pathOf(id: string): string {
    return join(this.folder, `${id}.json`);
  }

  private fileOf(id: string): JsonFile<Deck | null> {
    const file = this.files.get(id) ?? new JsonFile(this.pathOf(id), DECK_FORMAT, this.notify);
    this.files.set(id, file);
    return file;
  }
}

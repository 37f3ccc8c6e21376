import { isBlank } from '@shared/blank';
import type { Hideable } from '@shared/contract/party';
import type { EveningGame } from '@shared/evening';
import { accept, refuse, type Result } from '@shared/result';
import { hideText } from '@shared/text/family';
import { partyText } from '@shared/text/party';
import type { TableRecord } from '../storage/table-format';
import { blanking, withGuestRenamed, withoutLine } from '../table/redact';
import type { Table } from '../table/table';
import type { Tables } from '../table/tables';
import { sameName } from './names';
import type { Party } from './party';
import { renameIn } from './rename';

const LINES_OFFERED = 300;

type Undo = () => Promise<Result<null>>;

/** Only from the public view, so that the host can neither read nor probe a secret. */
function linesAt(table: Table | null): string[] {
  if (!table) return [];
  const { game, state, kept } = table.timeline;
  const lines = game.words?.linesIn(game.view(state, null)) ?? [];
  return [...lines, ...Object.values(kept.written).flatMap(({ text }) => text ?? [])].reverse();
}

const linesKeptOf = ({ highlights }: EveningGame): string[] =>
  highlights.flatMap(({ words, about }) => (about ? [...words, about] : words));

/**
 * Takes a line or a guest's name out of the party. It rewrites the saved games, since every screen, log and keepsake
 * is made from those.
 */
export class Hiding {
  /** Brings back the latest thing that was hidden, whose words are kept nowhere else. */
  private bringBack: Undo | null = null;

  constructor(
    private readonly party: Party,
    private readonly tables: Tables,
    private readonly changed: () => void,
  ) {}

  hideable(): Hideable {
    const { guests, departed } = this.party.record;
    return {
      lines: [...new Set([...linesAt(this.party.table), ...this.earlierGames().flatMap(linesKeptOf)])]
        .filter((line) => !isBlank(line))
        .slice(0, LINES_OFFERED),
      names: [...new Set([...guests, ...departed].map(({ name }) => name))],
    };
  }

  async hideLine(line: string): Promise<Result<null>> {
    const { table } = this.party;
    const earlier = this.earlierGames().filter((game) => linesKeptOf(game).includes(line));
    const places = [...(table && linesAt(table).includes(line) ? [table] : []), ...earlier];
    if (places.length === 0) return refuse('no-such-line', hideText.notSaid);

    const blanked = await this.blank(line, places, earlier);
    if (!blanked.ok) return blanked;
    this.bringBack = blanked.value;
    return accept(null);
  }

  async hideName(name: string): Promise<Result<{ alias: string }>> {
    const { names } = this.hideable();
    if (!names.includes(name)) return refuse('no-such-guest', partyText.noSuchGuest(name));
    const taken = [...names, ...this.party.record.plan.occupants.map((occupant) => occupant.name)];
    let number = 1;
    while (taken.some((other) => sameName(other, hideText.alias(number)))) number++;
    const alias = hideText.alias(number);

    const hidden = await this.rename(name, alias);
    if (!hidden.ok) return hidden;
    // Others may have typed it, in a list or a reason.
    const { record, table } = this.party;
    const places = [...(table ? [table] : []), ...record.visited.filter(({ id }) => id !== table?.id)];
    const blanked = await this.blank(name, places, this.earlierGames());
    this.bringBack = async () => {
      if (this.party.names.some((other) => sameName(other, name)))
        return refuse('name-taken', partyText.nameTaken(name));
      const back = blanked.ok ? await blanked.value() : accept(null);
      return back.ok ? this.rename(alias, name) : back;
    };
    return blanked.ok ? accept({ alias }) : blanked;
  }

  async undo(): Promise<Result<null>> {
    const undone = (await this.bringBack?.()) ?? refuse('nothing-to-undo', hideText.nothingToUndo);
    if (undone.ok) this.bringBack = null;
    return undone;
  }

  /** The evening's games that are not at the table, whose highlights no longer follow their saves. Latest first. */
  private earlierGames(): EveningGame[] {
    const { record, table } = this.party;
    return record.evening.filter(({ id }) => id !== table?.id).reverse();
  }

  /** Blanks words in the saved games `places` and in the highlights of the `earlier` ones. */
  private async blank(line: string, places: { id: string }[], earlier: EveningGame[]): Promise<Result<Undo>> {
    const originals = new Map<string, TableRecord>();
    for (const { id } of places) {
      const hidden = await this.tables.with(id, (open) => {
        const { game, header, events } = open.timeline;
        originals.set(id, { header, events: [...events] });
        return open.rewrite(withoutLine(game, { header, events }, line));
      });
      if (!hidden.ok && hidden.error.code !== 'no-such-table') return hidden;
    }
    const blank = blanking(line);
    const kept = earlier
      .flatMap(({ highlights }) => highlights)
      .map((highlight) => ({ highlight, was: { ...highlight } }));
    for (const { highlight } of kept) {
      highlight.words = highlight.words.map(blank);
      highlight.about &&= blank(highlight.about);
    }
    this.changed();

    return accept(async () => {
      for (const [id, { header, events }] of originals) {
        const back = await this.tables.with(id, (open) =>
          open.rewrite({ header, events: [...events, ...open.timeline.events.slice(events.length)] }),
        );
        if (!back.ok) return back;
      }
      for (const { highlight, was } of kept) Object.assign(highlight, was);
      this.changed();
      return accept(null);
    });
  }

  private async rename(from: string, to: string): Promise<Result<null>> {
    const { record } = this.party;
    const renameAt = (table: Table): Result<null> =>
      table.rewrite(withGuestRenamed(table.timeline.record, from, to));

    // Together, or the guest would be seen to lose their seat.
    renameIn(record, from, to);
    const { table } = this.party;
    const here = table ? renameAt(table) : accept(null);
    if (!here.ok) renameIn(record, to, from);
    this.changed();
    if (!here.ok) return here;

    let outcome: Result<null> = here;
    for (const { id } of record.visited.filter((other) => other.id !== table?.id)) {
      const there = await this.tables.with(id, renameAt);
      if (!there.ok && there.error.code !== 'no-such-table') outcome = there;
    }
    this.changed();
    return outcome;
  }
}

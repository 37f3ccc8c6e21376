import { BLANK } from '@shared/blank';
import type { Occupant } from '@shared/contract/snapshot';
import { withoutArticle } from '@shared/games/scorpion/headlines';
import type { Fact } from '@shared/knowledge';
import { renamed } from '@shared/party';
import type { Game } from '../games/game';
import type { TableEvent, TableRecord } from '../storage/table-format';
import { retyped } from './typed-text';

const WORD = String.raw`[\p{L}\p{N}]`;

/** In words. */
const LONGEST_NAME = 4;

const literally = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** Blanks a line wherever it is said or quoted, in any case and with or without its article. */
export function blanking(line: string): (text: string) => string {
  const words = withoutArticle(line).trim().split(/\s+/).map(literally);
  const pattern = new RegExp(`(?<!${WORD})${words.join(String.raw`[\s\p{Cc}]+`)}(?!${WORD})`, 'giu');
  // Never longer than it was, so that it stays within every limit.
  return (text) => text.replace(pattern, (found) => BLANK.slice(0, found.length));
}

/** A model retells a name or a card in part, as “Derek” for “Uncle Derek”, so each of its words goes too. */
function blankingInProse(line: string): (text: string) => string {
  const words = withoutArticle(line).match(new RegExp(`${WORD}+`, 'gu')) ?? [];
  const parts = words.length > LONGEST_NAME ? [] : words.filter((word) => /^\p{Lu}..|..../u.test(word));
  const blanks = [line, ...parts].map(blanking);
  return (text) => blanks.reduce((left, blank) => blank(left), text);
}

export function withoutLine(game: Game, { header, events }: TableRecord, line: string): TableRecord {
  const blank = blanking(line);
  const onCard = (text: string): string => (text === line ? blank(text) : text);
  const stock = {
    ...header.stock,
    headline: header.stock.headline.map((card) => ({ ...card, text: onCard(card.text) })),
    trivia: header.stock.trivia.map(({ answers }) => ({ answers: answers.map(onCard) })),
  };
  const blankInProse = blankingInProse(line);
  const blanked = (event: TableEvent): TableEvent =>
    event.type === 'kept' && event.work.text
      ? { ...event, work: { ...event.work, text: blankInProse(event.work.text) } }
      : retyped(game, event, blank);
  // Or a bot would say it again.
  const forgetting = (facts: Fact[]): Fact[] =>
    facts
      .filter(({ text }) => text !== line)
      .map(({ text, links, note }) => ({
        text,
        links: links.filter((link) => blank(link) === link),
        ...(note && { note: blank(note) }),
      }));
  const { notes } = header;
  const kept = notes && { notes: { everyone: forgetting(notes.everyone), dealt: forgetting(notes.dealt) } };
  return { header: { ...header, stock, ...kept }, events: events.map(blanked) };
}

export function withGuestRenamed({ header, events }: TableRecord, from: string, to: string): TableRecord {
  const rename = (occupant: Occupant): Occupant => renamed(occupant, from, to);
  const { series } = header;
  return {
    header: {
      ...header,
      occupants: header.occupants.map(rename),
      series: series?.kind === 'winnerStays' ? { ...series, queue: series.queue.map(rename) } : series,
    },
    events: events.map((event) =>
      event.type === 'seat' ? { ...event, occupant: rename(event.occupant) } : event,
    ),
  };
}

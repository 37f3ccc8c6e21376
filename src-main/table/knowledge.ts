import type { Fact, TableNotes } from '@shared/knowledge';
import type { TableRecord } from '../storage/table-format';
import { findRude } from '../vetting/rude';
import type { Timeline } from './timeline';

const isPolite = (text: string): boolean => findRude(text) === undefined;

function withoutRudeParts({ text, links, note }: Fact): Fact {
  const kept = note
    ?.split(/(?<=[,.;])(?=\s)/)
    .filter(isPolite)
    .join('');
  return {
    text,
    links: links.filter(isPolite),
    ...(kept !== undefined && { note: isPolite(kept) ? kept : '' }),
  };
}

const forFamily = new WeakMap<TableNotes, TableNotes>();

function politely(notes: TableNotes): TableNotes {
  const polite = forFamily.get(notes) ?? {
    everyone: notes.everyone.map(withoutRudeParts),
    dealt: notes.dealt.map(withoutRudeParts),
  };
  forFamily.set(notes, polite);
  return polite;
}

/** What the notes on own cards tell a bot that has this view. It depends on no card that the view hides. */
export function knowledgeFor(
  { game, header }: Timeline,
  view: unknown,
  isFamily = false,
): Fact[] | undefined {
  if (!header.notes) return undefined;
  const { everyone, dealt } = isFamily ? politely(header.notes) : header.notes;
  const shown = new Set(game.cardTextsIn?.(view).map((text) => text.toLowerCase()));
  return [...everyone, ...dealt.filter(({ text }) => shown.has(text.toLowerCase()))];
}

/** A game as it leaves this computer. What was noted about people was not written for others to read. */
export const withoutNotes = ({ header: { notes, ...header }, events }: TableRecord): TableRecord => ({
  header,
  events,
});

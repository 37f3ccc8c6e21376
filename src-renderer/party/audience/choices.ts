import { leadersOf, type Choice, type Poll } from '@shared/audience';
import type { Occupant, TableSnapshot } from '@shared/contract/snapshot';
import type { GeneralsView } from '@shared/games/generals/contract';
import { seatsOf } from '@shared/games/generals/sides';
import type { ScorpionView } from '@shared/games/scorpion/contract';
import type { View as TheoryView } from '@shared/games/theory/contract';
import { at, range } from '@shared/lists';
import { audienceText, pollText } from '@shared/text/audience';
import { listOf } from '@shared/text/words';

export interface Candidate {
  choice: Choice;
  label: string;
  faces: Occupant[];
  /** A list's entries. */
  entries?: string[];
}

/** What a poll offers. The words come from the snapshot, so whatever the host hides is gone from here too. */
export function candidatesOf({ kind, round: number }: Poll, { view, seats }: TableSnapshot): Candidate[] {
  const people = (choice: Choice, own: number[]): Candidate => {
    const faces = own.map((seat) => at(seats, seat).occupant);
    return { choice, faces, label: listOf(faces.map(({ name }) => name)) };
  };
  if (kind === 'call') {
    const { rules } = (view as GeneralsView).position;
    return range(rules.sideCount).map((side) => people(side, seatsOf(rules, side)));
  }
  if (kind === 'lead')
    return (view as ScorpionView).headlines.map(({ id, text }) => ({ choice: id, label: text, faces: [] }));

  const { round } = view as TheoryView;
  // The poll and the snapshot come one after the other.
  if (round.number !== number) return [];
  if (kind === 'hunch') return round.culprits.map((label, choice) => ({ choice, label, faces: [] }));
  return round.lists
    .filter(({ told }) => told)
    .map(({ seat, entries }) => ({ ...people(seat, [seat]), entries: entries.map(({ text }) => text) }));
}

/** How a poll went, in a sentence; null until its tally is shown, and where nobody picked. */
export function resultOf(poll: Poll, candidates: Candidate[]): string | null {
  const leaders = leadersOf(poll);
  const labels = candidates.filter(({ choice }) => leaders.includes(choice)).map(({ label }) => label);
  if (labels.length === 0) return null;
  if (poll.answer === null) return pollText[poll.kind].leaders(labels);
  return poll.right.length > 0 ? audienceText.calledIt(poll.right) : audienceText.nobodyCalledIt;
}

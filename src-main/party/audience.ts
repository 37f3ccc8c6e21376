import type { Ballot, Choice, CountedPoll, Poll, PollKind } from '@shared/audience';
import { accept, refuse, type Result } from '@shared/result';
import { audienceText } from '@shared/text/audience';
import type { Table } from '../table/table';
import { LEAD_VOTE_MS, TABLES_WITH_PICKS } from './limits';
import type { Party } from './party';
import { questionsOf, type Question } from './questions';
import type { Guest, PollRecord } from './record';

interface Running {
  question: Question;
  record: PollRecord;
}

const isOpen = ({ question, record }: Running): boolean => question.stage === 'open' && !record.closed;
const mayPick = ({ forPlayers }: Question, guest: Guest): boolean =>
  forPlayers === true || guest.seat === null;

function tallyOf({ picks }: PollRecord): NonNullable<Poll['tally']> {
  const counts = new Map<Choice, number>();
  for (const [, choice] of picks) counts.set(choice, (counts.get(choice) ?? 0) + 1);
  return [...counts].map(([choice, count]) => ({ choice, count })).sort((a, b) => b.count - a.count);
}

function pollOf(running: Running): CountedPoll {
  const { kind, round, stage, answer } = running.question;
  const { picks } = running.record;
  const open = isOpen(running);
  return {
    kind,
    round,
    open,
    picked: picks.length,
    tally: open || stage === 'sealed' ? null : tallyOf(running.record),
    answer,
    right: picks.filter(([, choice]) => choice === answer).map(([name]) => name),
  };
}

/** The polls at the party's table. They read the public view, and write only to the party's record. */
export class Audience {
  /** Every poll of the game so far, oldest first, as of the last `update`. */
  polls: CountedPoll[] = [];
  private running: Running[] = [];
  private seen: { table: Table | null; events: number } = { table: null, events: 0 };
  /** The vote on a finished paper. A pick made while it was being written stands, but is not a last word. */
  private lastWords: { given: Set<Guest>; timer: NodeJS.Timeout } | null = null;

  constructor(
    private readonly party: Party,
    private readonly changed: () => void,
  ) {}

  /** The polls with every tally filled in, open or not. It is for what is kept of a game, and not for a screen. */
  results(): CountedPoll[] {
    return this.running.map((running) => ({ ...pollOf(running), tally: tallyOf(running.record) }));
  }

  /** The polls of the round in play. */
  ballotsOf(guest: Guest): Ballot[] {
    const latest = this.polls.at(-1)?.round;
    return this.polls.flatMap(({ picked, ...poll }, index) => {
      const running = this.running[index];
      if (!running || poll.round !== latest) return [];
      const own = running.record.picks.find(([name]) => name === guest.name)?.[1] ?? null;
      return { ...poll, mayPick: poll.open && mayPick(running.question, guest), own };
    });
  }

  pick(guest: Guest, asked: { id: string; kind: PollKind; round: number; choice: Choice }): Result<null> {
    const running = this.running.find(
      ({ record }) => record.kind === asked.kind && record.round === asked.round,
    );
    if (this.party.table?.id !== asked.id || !running || !isOpen(running))
      return refuse('poll-closed', audienceText.closed);
    const { question, record } = running;
    if (!mayPick(question, guest)) return refuse('players-do-not-pick', audienceText.watchersOnly);
    const choice = question.follow?.(asked.choice) ?? asked.choice;
    if (!question.choices.includes(choice)) return refuse('no-such-choice', audienceText.noSuchChoice);
    record.picks = [...record.picks.filter(([name]) => name !== guest.name), [guest.name, choice]];
    this.lastWords?.given.add(guest);
    return accept(null);
  }

  /** Ends the vote on a finished paper, if there is one. */
  count(): void {
    if (!this.lastWords) return;
    for (const { record } of this.running) record.closed = true;
    this.stop();
  }

  stop(): void {
    clearTimeout(this.lastWords?.timer);
    this.lastWords = null;
  }

  /** Called before anything is saved or announced. */
  update(): void {
    this.followTable();
    const open = this.running.filter(isOpen);
    for (const running of open) this.dropVoidPicks(running);
    if (open.length > 0 && this.party.table?.timeline.outcome) this.awaitLastWords();
    this.polls = this.running.map(pollOf);
  }

  private followTable(): void {
    const { table } = this.party;
    const events = table?.timeline.playCount ?? 0;
    if (table === this.seen.table && events === this.seen.events) return;
    if (table !== this.seen.table) this.stop();
    this.seen = { table, events };
    this.running = [];
    if (!table) return;
    const { game, state } = table.timeline;
    const records = this.recordsAt(table.id);
    for (const question of questionsOf(game.id, game.view(state, null))) {
      const { kind, round } = question;
      const known = records.find((one) => one.kind === kind && one.round === round);
      const record = known ?? { kind, round, closed: false, picks: [] };
      if (!known) records.push(record);
      // An undo must not let anyone call a game that they have seen.
      record.closed ||= question.stage !== 'open';
      this.running.push({ question, record });
    }
  }

  private recordsAt(table: string): PollRecord[] {
    const { record } = this.party;
    const own = record.audience.find((one) => one.table === table) ?? { table, polls: [] };
    record.audience = [...record.audience.filter((other) => other !== own), own].slice(-TABLES_WITH_PICKS);
    return own.polls;
  }

  /** Those of guests who have left or taken a seat, and for headlines that were taken apart. */
  private dropVoidPicks({ question, record }: Running): void {
    const pickers = new Set(
      this.party.record.guests.filter((one) => mayPick(question, one)).map(({ name }) => name),
    );
    record.picks = record.picks.flatMap(([name, picked]): PollRecord['picks'] => {
      const choice = question.choices.includes(picked) ? picked : question.follow?.(picked);
      return pickers.has(name) && choice !== undefined ? [[name, choice]] : [];
    });
  }

  private awaitLastWords(): void {
    const timeUp = (): void => {
      this.count();
      this.changed();
    };
    const { given } = (this.lastWords ??= { given: new Set(), timer: setTimeout(timeUp, LEAD_VOTE_MS) });
    const isAwaited = (guest: Guest): boolean => !given.has(guest) && this.party.crowd.isHere(guest.name);
    if (given.size > 0 && !this.party.record.guests.some(isAwaited)) this.count();
  }
}

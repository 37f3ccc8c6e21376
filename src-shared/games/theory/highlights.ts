import type { Poll } from '../../audience';
import { BLANK, isBlank } from '../../blank';
import type { Occupant } from '../../contract/snapshot';
import type { AuthorOf, Highlight } from '../../highlights';
import { at, maxBy } from '../../lists';
import type { Entry, ListView, RoundView, View, Vote } from './contract';
import { listWork } from './works';

/** What a step gains, beside a point for each vote that its list got. */
const WORTH = { quoted: 3, punchline: 1.5, phrase: 0.5, common: -2, shownAnyway: -1.5 };
/** A longer list loses its middle. */
const MOST_ENTRIES = 24;

interface Candidate {
  round: RoundView;
  list: ListView;
  writer: Occupant;
  votes: Vote[];
  picks: number;
}

const plain = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;

function wordsOf({ entries }: ListView): string[] {
  const words = entries.map(({ text }) => text);
  const half = MOST_ENTRIES / 2;
  return words.length > MOST_ENTRIES ? [...words.slice(0, half), '…', ...words.slice(1 - half)] : words;
}

/** The last of those that score best, since a room remembers the latest round. Nothing scores 0. */
function best(candidates: Candidate[], score: (candidate: Candidate) => number): Candidate | undefined {
  const scoring = candidates.filter((candidate) => score(candidate) > 0);
  const isPerson = ({ writer }: Candidate): number => Number(writer.kind !== 'bot');
  return scoring.length > 0
    ? maxBy(scoring.toReversed(), (one) => score(one) + isPerson(one) / 2)
    : undefined;
}

const listHighlight = (
  kind: 'votes' | 'audience',
  { round, list, writer }: Candidate,
  count: number,
): Highlight => ({
  kind,
  words: wordsOf(list),
  about: round.conspiracy.title,
  by: [writer],
  count,
});

/** The steps of a list that hold an idea of its writer's and nothing hidden, and how well each went down. */
function linksOf(candidate: Candidate, shown: readonly (Candidate | undefined)[]) {
  const { round, list, votes } = candidate;
  const reasons = votes.map(({ reason = '' }) => plain(reason));
  const rivals = new Set(
    round.lists.flatMap((other) => (other === list ? [] : other.entries.map(({ text }) => plain(text)))),
  );
  return list.entries.slice(1).flatMap((to, index) => {
    const pair: Entry[] = [at(list.entries, index), to];
    const own = pair.filter(({ role }) => !role).map(({ text }) => plain(text));
    if (own.length === 0 || pair.some(({ text }) => isBlank(text) || text.includes(BLANK))) return [];
    const quotes = reasons.flatMap((reason) => own.filter((words) => reason.includes(words))).length;
    const worth =
      votes.length +
      quotes * WORTH.quoted +
      (to.role === 'culprit' ? WORTH.punchline : 0) +
      (own.some((words) => words.trim().includes(' ')) ? WORTH.phrase : 0) +
      (own.every((words) => rivals.has(words)) ? WORTH.common : 0) +
      (shown.includes(candidate) ? WORTH.shownAnyway : 0);
    return { candidate, words: pair.map(({ text }) => text), worth };
  });
}

/** A person's, wherever a person wrote one: the bots quote each other in every vote, and would always win. */
function bestLink(candidates: Candidate[], shown: readonly (Candidate | undefined)[]): Highlight[] {
  const links = candidates.flatMap((candidate) => linksOf(candidate, shown));
  const peoples = links.filter(({ candidate }) => candidate.writer.kind !== 'bot');
  if (links.length === 0) return [];
  const { candidate, words } = maxBy(peoples.length > 0 ? peoples : links, ({ worth }) => worth);
  return [
    { kind: 'link', words, about: candidate.round.conspiracy.title, by: [candidate.writer], count: null },
  ];
}

export function theoryHighlights(view: View, authorOf: AuthorOf, polls: readonly Poll[]): Highlight[] {
  const candidates = [...view.past, view.round].flatMap((round) => {
    const tally = polls.find((poll) => poll.kind === 'favourite' && poll.round === round.number)?.tally;
    return round.lists.map((list) => ({
      round,
      list,
      writer: authorOf(list.seat, listWork(round.number)),
      votes: round.votes?.filter((vote) => vote.for === list.seat) ?? [],
      picks: tally?.find(({ choice }) => choice === list.seat)?.count ?? 0,
    }));
  });
  const voted = best(candidates, ({ votes }) => votes.length);
  const picked = best(candidates, ({ picks }) => picks);
  return [
    ...bestLink(candidates, [voted, picked]),
    ...(voted ? [listHighlight('votes', voted, voted.votes.length)] : []),
    ...(picked ? [listHighlight('audience', picked, picked.picks)] : []),
  ];
}

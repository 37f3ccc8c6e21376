import type { Action, ListView } from '@shared/games/theory/contract';
import { MAX_REASON_LENGTH } from '@shared/games/theory/limits';
import { maxBy } from '@shared/lists';
import type { Random } from '@shared/random';
import { VOTE_REASONS } from '@shared/text/theory-bots';
import { isClean } from '../../words/filter';
import { meritOf, type Highlight, type Merit } from './merit';
import type { Personality } from './personalities';

type Vote = Extract<Action, { type: 'vote' }>;

/** How far a voter's mood can lift a list: enough to decide among good ones, never enough to rescue rubbish. */
const MOOD = 0.6;
const WORTH_PRAISING = 0.5;
/** A list that ran out of time can still win, if what there is of it is good. */
const UNFINISHED = 0.9;

function reasonFor({ score, highlights }: Merit, { id, taste }: Personality, random: Random): string {
  if (score < WORTH_PRAISING) return random.pick(VOTE_REASONS.grudging);
  const liking: Record<Highlight['kind'], number> = {
    turn: taste.surprise,
    mystery: taste.surprise,
    pun: taste.wordplay,
    theme: taste.theme,
    logic: taste.logic,
  };
  const voice = { ...VOTE_REASONS.anyone, ...VOTE_REASONS[id] };
  const ranked = highlights
    .map((highlight) => ({
      ...highlight,
      rank: highlight.weight * liking[highlight.kind] * (1 + random.next() / 2),
    }))
    .sort((a, b) => b.rank - a.rank);
  for (const { kind, words } of ranked) {
    const [first = '', second = '', third = ''] = words;
    const reason = random.pick(voice[kind])(first, second, third);
    // A bot does not repeat what it would not say.
    if (reason.length <= MAX_REASON_LENGTH && isClean(reason)) return reason;
  }
  return VOTE_REASONS.general;
}

/** Chooses among the other seats' lists. Each list on paper gets exactly an even share, by chance. */
export function chooseVote(lists: readonly ListView[], personality: Personality, random: Random): Vote {
  const drawn = random.pick(lists);
  if (drawn.paper) return { type: 'vote', for: drawn.seat, reason: VOTE_REASONS.paper };

  const judged = random
    .shuffled(lists.filter((list) => !list.paper))
    .map((list) => ({ list, merit: meritOf(list.entries, personality) }));
  const { list, merit } = maxBy(
    judged,
    (each) => each.merit.score * (each.list.unfinished ? UNFINISHED : 1) * (1 + MOOD * random.next()),
  );
  return { type: 'vote', for: list.seat, reason: reasonFor(merit, personality, random) };
}

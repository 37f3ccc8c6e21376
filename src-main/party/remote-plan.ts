import type { CheckedParams } from '@shared/contract';
import type { Plan } from '@shared/contract/party';
import type { Occupant } from '@shared/contract/snapshot';
import { LENGTH_OPTIONS, type MatchKind } from '@shared/remote';
import { accept, refuse, type Result } from '@shared/result';
import { remoteText } from '@shared/text/remote';
import { parse } from '@shared/validation';
import { rosters } from '../bots/roster';
import { games } from '../games/registry';

const SERIES: Record<MatchKind, Plan['series']> = {
  single: null,
  bestOf: { kind: 'bestOf', games: 3, winners: [] },
  winnerStays: { kind: 'winnerStays', queue: [], holders: [], streak: 0 },
};

/** The part of a plan's options that phones are shown. */
export const lengthOf = ({ game, options }: Plan): Record<string, number> =>
  Object.fromEntries(
    LENGTH_OPTIONS[game].flatMap((key) => (typeof options[key] === 'number' ? [[key, options[key]]] : [])),
  );

/** The plan with the remote's choice in it. Another game starts afresh, as it does for the host. */
export function chosenPlan(
  before: Plan,
  { game, length, match }: CheckedParams<'remote.choose'>,
): Result<Plan> {
  const isLength = Object.keys(length).every((key) => LENGTH_OPTIONS[game].includes(key));
  if (!isLength || (match && game !== 'generals')) return refuse('forbidden', remoteText.lengthOnly);
  const people = before.occupants.filter(({ kind }) => kind !== 'bot');
  const plan =
    game === before.game ? before : { ...before, game, occupants: people, options: {}, series: null };

  const options = Object.fromEntries(
    Object.entries({ ...plan.options, ...length }).filter(([key]) => length[key] !== null),
  );
  const checked = parse(games[game].schemas.options, options);
  if (!checked.ok) return checked;
  if (!match || match === (plan.series?.kind ?? 'single')) return accept({ ...plan, options });
  // A queue is for duels, so the guests are seated afresh.
  const occupants = plan.occupants.filter(({ kind }) => match !== 'winnerStays' || kind !== 'guest');
  return accept({ ...plan, options, occupants, series: SERIES[match] });
}

/** Makes up the fewest seats that the game takes, with built-in bots and the usual one first. */
export function withEnoughSeats(plan: Plan): Plan {
  const roster = rosters[plan.game];
  const usual = roster.find(({ id }) => id === 'default')?.sameAs;
  const bots = roster
    .filter(({ listed, name }) => listed && plan.occupants.every((other) => other.name !== name))
    .sort((a, b) => Number(b.id === usual) - Number(a.id === usual))
    .map(({ id, name }): Occupant => ({ kind: 'bot', bot: id, name }));
  const missing = Math.max(0, games[plan.game].seats.min - plan.occupants.length);
  return { ...plan, occupants: [...plan.occupants, ...bots.slice(0, missing)] };
}

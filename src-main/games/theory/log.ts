import type { Finale, ListView, RoundView } from '@shared/games/theory/contract';
import { listWork, voteWork } from '@shared/games/theory/works';
import type { Seat, Viewer } from '@shared/games/types';
import { at, range } from '@shared/lists';
import { logText, starRule } from '@shared/text/theory-rules';
import type { Telling } from '../game';
import { finaleOf } from './awards';
import type { State } from './state';
import { roundView } from './view';

type Naming = (seat: Seat, work?: string) => string;

function readingLines(list: ListView, heard: ListView | undefined, round: RoundView, name: string): string[] {
  if (heard?.told) return [];
  const { entries, secret } = list;
  const lines = heard ? [] : [logText.reads(name)];
  const unmasking = secret && !heard?.secret ? [logText.secret(name, secret.text)] : [];
  if (secret?.star && !heard?.secret) unmasking.push(starRule(secret.star, secret.text));

  for (let place = heard?.entries.length ?? 0; place < entries.length; place++) {
    const pair = entries.slice(Math.max(0, place - 1), place + 1).map(({ text }) => text);
    if (place > 0 || entries.length === 1) lines.push(logText.pair(pair));
    if (at(entries, place).secret) lines.push(...unmasking.splice(0));
  }
  if (!list.told) return lines;
  return [
    ...lines,
    ...unmasking,
    ...(list.unfinished ? [logText.outOfTime(name)] : []),
    list.culprit === null
      ? logText.accusesNobody(name)
      : logText.accuses(name, at(round.culprits, list.culprit)),
  ];
}

function cardLines({ conspiracy, accomplices, culprits }: RoundView): string[] {
  const common = accomplices.map(({ text }) => text);
  return [
    logText.cards(conspiracy.keywords, common, culprits),
    ...accomplices.flatMap(({ star, text }) => (star ? starRule(star, text) : [])),
    ...(accomplices.length === 1 ? [logText.secretsDealt] : []),
  ];
}

function roundLines(round: RoundView, before: RoundView | undefined, nameOf: Naming): string[] {
  const { number, architect, pot } = round;
  const writer = (seat: Seat): string => nameOf(seat, listWork(number));
  const lines = before ? [] : [logText.round(number, nameOf(architect), round.conspiracy.title)];
  if (round.accomplices.length === 0) return lines;

  if (!before?.accomplices.length) lines.push(...cardLines(round));
  round.lists.forEach((list, turn) =>
    lines.push(...readingLines(list, before?.lists[turn], round, writer(list.seat))),
  );
  if (pot && !before?.pot)
    lines.push(
      ...pot.matched.map((seat) => logText.matched(writer(seat))),
      logText[pot.small ? 'fooled' : 'kept'](writer(architect), pot.kept),
    );
  for (const vote of before?.votes ? [] : (round.votes ?? []))
    lines.push(logText.vote(nameOf(vote.from, voteWork(number)), writer(vote.for), vote.reason));
  return lines;
}

const finaleLines = ({ power, splits, winners }: Finale, nameOf: Naming): string[] => [
  logText.power(power),
  ...splits.map((sides, seat) =>
    logText.score(nameOf(seat), sides[power], sides.illuminati + sides.reptilians),
  ),
  logText.winners(winners.map((seat) => nameOf(seat))),
];

const hasSplit = (state?: State): boolean => !!state && ['split', 'reveal', 'over'].includes(state.phase);

/** Written from the rounds' public views, so that it can hold no secret. */
export function log(
  state: State,
  _viewer: Viewer,
  names: readonly string[],
  telling?: Telling<State>,
): string[] {
  const since = telling?.since;
  const nameOf: Naming = (seat, work) => (work && telling?.authorOf?.(seat, work)) || at(names, seat);
  const roundOf = (index: number): string[] => {
    const before = since?.rounds[index];
    return roundLines(roundView(at(state.rounds, index), index), before && roundView(before, index), nameOf);
  };
  const finale = since?.power ? null : finaleOf(state);
  return [
    ...range(state.rounds.length)
      .slice((since?.rounds.length ?? 1) - 1)
      .flatMap(roundOf),
    ...(hasSplit(state) && !hasSplit(since) ? [logText.split] : []),
    ...(finale ? finaleLines(finale, nameOf) : []),
  ];
}

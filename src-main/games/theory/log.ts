import type { Finale, ListView, RoundView, View } from '@shared/games/theory/contract';
import { at } from '@shared/lists';
import { logText, starRule } from '@shared/text/theory-rules';

function readingLines(list: ListView, round: RoundView, name: string): string[] {
  const { entries, secret } = list;
  const lines = [logText.reads(name)];
  const unmasking = secret ? [logText.secret(name, secret.text)] : [];
  if (secret?.star) unmasking.push(starRule(secret.star, secret.text));

  entries.forEach((entry, place) => {
    const pair = entries.slice(Math.max(0, place - 1), place + 1).map(({ text }) => text);
    if (place > 0 || entries.length === 1) lines.push(logText.pair(pair));
    if (entry.secret) lines.push(...unmasking.splice(0));
  });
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

function roundLines(round: RoundView, names: readonly string[]): string[] {
  const { conspiracy, accomplices, pot } = round;
  const architect = at(names, round.architect);
  const lines = [logText.round(round.number, architect, conspiracy.title)];
  if (accomplices.length === 0) return lines;

  const common = accomplices.map(({ text }) => text);
  lines.push(logText.cards(conspiracy.keywords, common, round.culprits));
  for (const { star, text } of accomplices) if (star) lines.push(starRule(star, text));
  if (accomplices.length === 1) lines.push(logText.secretsDealt);
  for (const list of round.lists) lines.push(...readingLines(list, round, at(names, list.seat)));
  if (pot)
    lines.push(
      ...pot.matched.map((seat) => logText.matched(at(names, seat))),
      logText.kept(architect, pot.kept),
    );
  for (const vote of round.votes ?? [])
    lines.push(logText.vote(at(names, vote.from), at(names, vote.for), vote.reason));
  return lines;
}

const finaleLines = ({ power, splits, winners }: Finale, names: readonly string[]): string[] => [
  logText.power(power),
  ...splits.map((sides, seat) =>
    logText.score(at(names, seat), sides[power], sides.illuminati + sides.reptilians),
  ),
  logText.winners(winners.map((seat) => at(names, seat))),
];

/** Written from the public view, so that it can hold no secret. */
export function log({ past, round, phase, finale }: View, names: readonly string[]): string[] {
  return [
    ...[...past, round].flatMap((played) => roundLines(played, names)),
    ...(['split', 'reveal', 'over'].includes(phase) ? [logText.split] : []),
    ...(finale ? finaleLines(finale, names) : []),
  ];
}

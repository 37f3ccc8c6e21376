// Which of a turn's claims are worth a sentence, and in what order.
import type { Point } from '@shared/games/generals/advice';
import { claimOf, type Claim } from '@shared/games/generals/claims';
import type { GeneralsView } from '@shared/games/generals/contract';
import { sideOf } from '@shared/games/generals/sides';
import { claimWords } from '@shared/text/generals-claims';
import { listenerOf } from './viewer';

/** Below this share of safe turns, their fewness is worth saying. */
const FEW_SAFE_TURNS = 0.25;
const MOST_POINTS = 4;

const firstOf = (claims: readonly Claim[], ...kinds: Claim['kind'][]): Claim[] =>
  kinds.flatMap((kind) => claimOf(claims, kind) ?? []).slice(0, 1);

export const isCornered = (claims: readonly Claim[]): boolean => claimOf(claims, 'escapes')?.safe === 0;

/** What the cards achieve: a suit won, an army cut, a card denied or kept out. */
function deeds(claims: readonly Claim[]): Claim[] {
  const won = claims.filter(({ kind }) => kind === 'leads' || kind === 'ousts');
  const denied = claims.filter(
    (claim) => claim.kind === 'denies' || (claim.kind === 'waits' && claim.cards.length > 0),
  );
  const isUrgent = claimOf(claims, 'threat') !== undefined;
  return (isUrgent ? [...denied, ...won] : [...won, ...denied]).slice(0, 2);
}

/** What is left to say of the cards that achieve nothing yet. */
function quietCards(claims: readonly Claim[]): Claim[] {
  const told = deeds(claims).flatMap((claim) => ('card' in claim ? claim.card : []));
  const untold = claims.filter((claim) => !('card' in claim && told.includes(claim.card)));
  const builds = firstOf(untold, 'builds');
  const waits = claimOf(claims, 'waits');
  if (waits?.cards.length === 0)
    return [waits, ...firstOf(untold, 'builds', 'concedes', 'buries', 'harmless')];
  return [
    ...builds,
    ...(builds.length > 0 ? firstOf(untold, 'generals', 'overtakes') : []),
    ...firstOf(untold, 'concedes', 'buries', 'harmless'),
  ];
}

/** Where a card of the threat is left in Boot Camp, what makes it harmless. */
function defenceOf(claims: readonly Claim[]): Claim[] | null {
  const defuses = claimOf(claims, 'defuses');
  if (!defuses) return null;
  const won = claims.filter(({ kind }) => kind === 'leads' || kind === 'ousts');
  return [...(won.length > 0 ? won : firstOf(claims, 'builds')), defuses];
}

function prospects(claims: readonly Claim[]): Claim[] {
  const poison = claimOf(claims, 'poison');
  const lead = poison?.isDecisive ? [poison] : firstOf(claims, 'commands', 'threatens', 'poison');
  return [...lead, ...firstOf(claims, 'forced')];
}

/** The threat, the answer to it, and what comes next. Where `isBleak`, that is what has to happen. */
export function reasonsAmong(claims: readonly Claim[], isBleak: boolean): Claim[] {
  const danger = firstOf(claims, 'last-stand', 'threat');
  if (isCornered(claims)) return [...firstOf(claims, 'escapes'), ...firstOf(claims, 'exposed', 'wins')];
  if (claimOf(claims, 'wins')) return sketchOf(claims);
  const done = deeds(claims);
  const defence = defenceOf(claims);
  if (isBleak) {
    const opening = [...danger, ...(defence ?? (done.length > 0 ? done : quietCards(claims)).slice(0, 1))];
    const hope = prospects(claims).slice(0, 1);
    const ending = [
      ...firstOf(claims, 'ambush', 'needs'),
      ...(hope.length > 0 ? hope : firstOf(claims, 'outs')),
    ];
    return [...opening, ...ending];
  }
  const escapes = claimOf(claims, 'escapes');
  const narrow = escapes && escapes.safe <= FEW_SAFE_TURNS * escapes.total ? [escapes] : [];
  const ahead = prospects(claims);
  const closing = ahead.length > 0 ? ahead : [...firstOf(claims, 'ambush'), ...narrow].slice(0, 1);
  if (defence) return [...danger, ...defence, ...closing];
  // A quiet card is mentioned only where there is little else.
  const room =
    done.length === 0 ? 3 - Math.min(2, danger.length + closing.length) : 2 - done.length - closing.length;
  const body = [...done, ...quietCards(claims).slice(0, Math.max(0, room))];
  return [...danger, ...body.slice(0, Math.max(1, MOST_POINTS - danger.length - closing.length)), ...closing];
}

/** The gist of a turn, for a step of a line or a turn of a review. */
export function sketchOf(claims: readonly Claim[]): Claim[] {
  const done = deeds(claims);
  const wins = firstOf(claims, 'wins');
  if (wins.length > 0) {
    const telling = done.filter((claim) => claim.kind !== 'ousts' || claim.gainer !== null);
    return [...(telling.length > 0 ? telling : firstOf(claims, 'concedes')), ...wins];
  }
  const ahead = prospects(claims).slice(0, 1);
  const body =
    done.length > 0
      ? done
      : quietCards(claims).filter(({ kind }) => kind !== 'generals' && kind !== 'overtakes');
  return [...body.slice(0, 2 - ahead.length), ...ahead];
}

/** Puts claims about the turn that is due in `view` into words. The wording changes from round to round. */
export function pointsOf(claims: readonly Claim[], view: GeneralsView, isFault = false): Point[] {
  const { rules, mover, turnsPlayed } = view.position;
  const voice = {
    ...listenerOf(view),
    isFault,
    mover: sideOf(rules, mover),
    round: Math.floor(turnsPlayed / rules.seatCount),
  };
  return claims.map((claim, index) => ({ claim, words: claimWords(claim, voice, claims[index - 1]) }));
}

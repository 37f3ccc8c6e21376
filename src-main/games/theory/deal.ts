import type { AccompliceFace, CardCounts } from '@shared/cards';
import type { Action, Options } from '@shared/games/theory/contract';
import { MAX_ROUNDS, SEATS } from '@shared/games/theory/limits';
import { hasSmallPot, roundCount } from '@shared/games/theory/rounds';
import type { Seat } from '@shared/games/types';
import { at, range } from '@shared/lists';
import { accept, refuse, type Refused, type Result } from '@shared/result';
import { refusalText } from '@shared/text/theory-rules';
import type { Chance, Setup } from '../game';
import { currentRound, type State } from './state';

/** A long game of secrets at a large table would need more than a deck holds, so it deals earlier secrets again. */
const MOST_ACCOMPLICES = 72;

export function cardsNeeded(seatCount: number, options: Options) {
  const rounds = roundCount(seatCount, options);
  const accomplices = 2 + (options.secretAccomplices ? seatCount : 0);
  return {
    conspiracy: rounds,
    culprit: 2 * rounds,
    accomplice: Math.min(accomplices * rounds, MOST_ACCOMPLICES),
  } satisfies CardCounts;
}

const withoutStar = ({ text }: AccompliceFace): AccompliceFace => ({ text });

export function beginRound(state: State, architect: Seat): void {
  const nobody = () => range(state.seatCount).map(() => null);
  state.rounds.push({
    architect,
    conspiracy: at(state.stock.conspiracy.splice(0, 1), 0),
    culprits: state.stock.culprit.splice(0, 2).map(({ text }) => text),
    offer: state.stock.accomplice.splice(0, 2),
    accomplices: [],
    secrets: [],
    lists: nobody(),
    readers: 0,
    smallPot: hasSmallPot(state.seatCount, state.options),
    potShared: false,
    votes: nobody(),
  });
  state.phase = 'arrange';
}

export function setup({ seatCount, options, stock }: Setup<Options>, chance: Chance): Result<State> {
  if (seatCount < SEATS.min || seatCount > SEATS.max) return refuse('seat-count', refusalText.seatCount);
  if ((options.firstArchitect ?? 0) >= seatCount) return refuse('no-such-seat', refusalText.noSuchArchitect);
  const needed = cardsNeeded(seatCount, options);
  for (const kind of ['conspiracy', 'accomplice', 'culprit'] as const) {
    if (stock[kind].length < needed[kind])
      return refuse('too-few-cards', refusalText.tooFewCards(kind, needed[kind]));
  }

  const state: State = {
    seatCount,
    options,
    phase: 'arrange',
    stock: {
      conspiracy: [...stock.conspiracy],
      culprit: [...stock.culprit],
      accomplice: stock.accomplice.map(({ faces }) => ({
        faces: options.stars ? faces : faces.map(withoutStar),
      })),
    },
    rounds: [],
    tokens: range(seatCount).map(() => 0),
    splits: range(seatCount).map(() => null),
    power: null,
  };
  beginRound(state, options.firstArchitect ?? chance.pick(range(seatCount)));
  return accept(state);
}

function dealSecrets({ stock, rounds, seatCount, options }: State, chance: Chance): AccompliceFace[] {
  const spare = stock.accomplice.length - 2 * (roundCount(seatCount, options) - rounds.length);
  const dealt = stock.accomplice
    .splice(0, Math.min(seatCount, spare))
    .map(({ faces }) => at(faces, chance.pick(range(faces.length))));
  // Each secret of the first few rounds was a card of its own.
  const earlier = rounds.flatMap(({ secrets }) => secrets).slice(0, MOST_ACCOMPLICES - 2 * MAX_ROUNDS);
  while (dealt.length < seatCount) dealt.push(...earlier.splice(chance.pick(range(earlier.length)), 1));
  return dealt;
}

export function arrange(
  state: State,
  { sides, common }: Extract<Action, { type: 'arrange' }>,
  chance: Chance,
): Refused | undefined {
  const round = currentRound(state);
  if (common !== undefined && !state.options.secretAccomplices)
    return refuse('no-secrets', refusalText.noSecrets);
  const chosen = round.offer.flatMap(({ faces }, card) => faces[at(sides, card)] ?? []);
  if (chosen.length < round.offer.length) return refuse('no-such-side', refusalText.noSuchSide);

  // Only a list's first star binds it, so that two can never conflict.
  const first = at(chosen, common ?? 0);
  const second = (face: AccompliceFace): AccompliceFace => (first.star ? withoutStar(face) : face);
  if (common === undefined) {
    round.accomplices = [first, second(at(chosen, 1))];
  } else {
    round.accomplices = [first];
    round.secrets = dealSecrets(state, chance).map(second);
  }
  state.phase = 'write';
}

import { CALL_TURNS, type Choice, type PollKind } from '@shared/audience';
import type { GeneralsView } from '@shared/games/generals/contract';
import type { ScorpionView } from '@shared/games/scorpion/contract';
import type { RoundView, View as TheoryView } from '@shared/games/theory/contract';
import type { GameId } from '@shared/games/types';
import { range } from '@shared/lists';

/** A poll as the position leaves it. It is made from the public view, so it can hold no secret. */
export interface Question {
  kind: PollKind;
  round: number;
  /** A sealed poll is closed, but its tally could still sway the players. */
  stage: 'open' | 'sealed' | 'shown';
  choices: Choice[];
  answer: Choice | null;
  /** Seated guests may pick too. */
  forPlayers?: boolean;
  /** What an earlier pick stands for now. */
  follow?(choice: Choice): Choice | undefined;
}

function ofRound({ number: round, culprits, lists, pot, votes }: RoundView, isWriting: boolean): Question[] {
  const hunch: Question = {
    kind: 'hunch',
    round,
    stage: isWriting ? 'open' : pot ? 'shown' : 'sealed',
    choices: range(culprits.length),
    answer: pot?.culprit ?? null,
  };
  if (isWriting) return [hunch];
  const choices = lists.filter(({ told }) => told).map(({ seat }) => seat);
  return [hunch, { kind: 'favourite', round, stage: votes ? 'shown' : 'open', choices, answer: null }];
}

const theory = ({ past, round, phase }: TheoryView): Question[] => [
  ...past.flatMap((earlier) => ofRound(earlier, false)),
  ...ofRound(round, phase === 'arrange' || phase === 'write'),
];

/** No position closes this one: the party does. */
const scorpion = ({ headlines, finished }: ScorpionView): Question[] => [
  {
    kind: 'lead',
    round: 1,
    stage: 'open',
    choices: headlines.map(({ id }) => id),
    answer: null,
    forPlayers: finished,
    // A headline's id lists its cards, and two cards share only one line, however it grows.
    follow: (picked) =>
      headlines.find(({ cards }) => cards.filter(({ id }) => `-${picked}`.includes(`-${id}.`)).length >= 2)
        ?.id,
  },
];

const generals = ({ position, phase, winner }: GeneralsView): Question[] => [
  {
    kind: 'call',
    round: 1,
    stage: phase !== 'over' && position.turnsPlayed < CALL_TURNS ? 'open' : 'shown',
    choices: range(position.rules.sideCount),
    answer: winner,
  },
];

const QUESTIONS: Record<GameId, (view: never) => Question[]> = { generals, scorpion, theory };

/** Every poll of a game so far, oldest first. */
export const questionsOf = (game: GameId, publicView: unknown): Question[] =>
  QUESTIONS[game](publicView as never);

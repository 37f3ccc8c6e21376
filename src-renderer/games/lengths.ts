import type { Length } from '@shared/games/length';
import { DEFAULT_SIZE } from '@shared/games/scorpion/constants';
import type { ScorpionOptions } from '@shared/games/scorpion/contract';
import { scorpionLength } from '@shared/games/scorpion/length';
import type { Options } from '@shared/games/theory/contract';
import { theoryLength } from '@shared/games/theory/length';
import { roundCount } from '@shared/games/theory/rounds';
import type { GameId } from '@shared/games/types';
import { lengthText } from '@shared/text/length';

export interface NamedLength<Options = Record<string, unknown>> extends Length<Options> {
  /** Such as "3 rounds". Two choices with one name are the same length. */
  nameOf(options: Partial<Options>, seatCount: number): string;
}

const theory: NamedLength<Options> = {
  ...theoryLength,
  nameOf(options, seatCount) {
    const rounds = lengthText.rounds(roundCount(seatCount, options));
    return options.timerSeconds ? lengthText.timed(rounds, options.timerSeconds) : rounds;
  },
};

const scorpion: NamedLength<ScorpionOptions> = {
  ...scorpionLength,
  nameOf: ({ size = DEFAULT_SIZE }) => lengthText.square(size),
};

/** The games whose length the host can set. */
export const LENGTHS: Partial<Record<GameId, NamedLength>> = { theory, scorpion };

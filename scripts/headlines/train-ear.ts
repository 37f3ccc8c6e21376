import { cardClues, frameClues, printClues, tieClues } from '@main/words/headlines/clues';
import { createEar, sigmoid, type Odds, type Weights } from '@main/words/headlines/ear';
import { pieceOf } from '@main/words/headlines/pieces';
import { at, sum } from '@shared/lists';
import type { Labelled } from './labels';
import { priors } from './priors';

/** Which frame a line has depends on the weights, so the two are found in turn. */
const PASSES = 2;
const SWEEPS = 40;
/** How far a weight is expected to stray from its prior. A single card has few labels, so it is held close. */
const SPREADS: [RegExp, Odds][] = [
  [/^answer /, { sense: 0.25, fun: 0.3 }],
  [/^word /, { sense: 0.25, fun: 0.3 }],
  [/: /, { sense: 0.5, fun: 0.25 }],
  [/^frame /, { sense: 0.5, fun: 0.3 }],
  [/./, { sense: 0.45, fun: 0.3 }],
];

interface Example {
  line: Labelled;
  clues: string[];
  /** The part of its sense that comes from how well its cards fit their parts. */
  fit: number;
}

function examplesOf(lines: readonly Labelled[], weights: Weights): Example[] {
  return lines.flatMap((line) => {
    const ear = createEar(weights);
    const pieces = line.terms.map(pieceOf);
    const articles = line.terms.map(({ article }) => article);
    const frame = ear.hear(pieces.map(ear.meet), line.marks, articles)?.frame;
    if (!frame) return [];
    const { positions, ties } = frame;
    const clues = [
      ...frameClues(frame),
      ...positions.flatMap((position, index) => cardClues(at(pieces, index), position)),
      ...ties.flatMap(({ from, to, tie }) =>
        tieClues(at(pieces, from), at(pieces, to), tie, at(positions, from).part),
      ),
      ...(printClues(frame, line.marks, articles) ?? []),
    ];
    return {
      line,
      clues,
      fit: sum(positions.map(({ part }, index) => Math.log(at(pieces, index).fits[part] ?? 1))),
    };
  });
}

/** Logistic regression from the weights given, which are also its priors, by a Newton step on one weight at a time. */
function regress(weights: Map<string, Odds>, examples: readonly Example[], goal: keyof Odds): void {
  const start = new Map([...weights].map(([clue, odds]) => [clue, odds[goal]]));
  const showings = new Map<string, { logit: number; wanted: number }[]>();
  for (const { line, clues, fit } of examples) {
    const logit = (goal === 'sense' ? fit : 0) + sum(clues.map((clue) => start.get(clue) ?? 0));
    const state = { logit, wanted: Number(goal === 'sense' ? line.reads : line.funny) };
    for (const clue of clues) {
      if (!showings.has(clue)) showings.set(clue, []);
      showings.get(clue)?.push(state);
    }
  }
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [clue, states] of showings) {
      const odds = weights.get(clue) ?? { sense: 0, fun: 0 };
      const stiffness = 1 / (SPREADS.find(([pattern]) => pattern.test(clue))?.[1][goal] ?? 1) ** 2;
      const slope = sum(states.map(({ logit, wanted }) => wanted - sigmoid(logit)));
      const step =
        (slope - stiffness * (odds[goal] - (start.get(clue) ?? 0))) / (states.length / 3 + stiffness);
      weights.set(clue, { ...odds, [goal]: odds[goal] + step });
      for (const state of states) state.logit += step;
    }
  }
}

export function trainEar(lines: readonly Labelled[]): Weights {
  let weights = priors();
  for (let pass = 0; pass < PASSES; pass++) {
    const examples = examplesOf(lines, weights);
    weights = priors();
    regress(weights, examples, 'sense');
    regress(
      weights,
      examples.filter(({ line }) => line.reads),
      'fun',
    );
  }
  return weights;
}

/** The text of `ear.tsv`. */
export function encodeEar(weights: Weights): string {
  const rounded = (value: number): number => Number(value.toFixed(2));
  const rows = [...weights]
    .filter(([, { sense, fun }]) => rounded(sense) !== 0 || rounded(fun) !== 0)
    .map(([clue, { sense, fun }]) => `${clue}\t${rounded(sense)}\t${rounded(fun)}\n`);
  return rows.sort().join('');
}

import { readFileSync } from 'node:fs';
import { at, maxBy } from '@shared/lists';
import { resourcePath } from '../../resources';
import { cardClues, frameClues, printClues, tieClues, type Written } from './clues';
import { allFrames, PARTS, TIES, type Frame } from './frames';
import type { Piece } from './pieces';
import { remembering } from './remembering';

/** Log odds: that a line reads, and that it is funny if it does. */
export interface Odds {
  sense: number;
  fun: number;
}
export type Weights = ReadonlyMap<string, Odds>;

/** The best frame of a line, with the chances that it reads and that it gets a smile. */
export interface Hearing {
  frame: Frame;
  sense: number;
  fun: number;
  /** The two together. */
  worth: number;
}

/** A line that reads is worth 1, and this much more if it is funny. */
const FUN = 3;

/** A piece, with the weights that have been looked up for it. */
export interface Heard {
  id: number;
  piece: Piece;
  /** One bit for each part that it can play. */
  parts: number;
  alone: (Odds | undefined)[];
  tied: (Odds | undefined)[][];
}

/** Weighs lines by their frames. It keeps all that it looks up, so it is made afresh for each job. */
export interface Ear {
  meet(piece: Piece): Heard;
  /** `articles` says which cards print one. */
  hear(cards: readonly Heard[], written?: Written, articles?: readonly boolean[]): Hearing | null;
}

export const sigmoid = (value: number): number => 1 / (1 + Math.exp(-value));

let shipped: Weights | undefined;

function readWeights(): Weights {
  const lines = readFileSync(resourcePath('headlines', 'ear.tsv'), 'utf8').trim().split('\n');
  const rows = lines.map((line) => line.split('\t'));
  return new Map(rows.map(([clue = '', sense, fun]) => [clue, { sense: Number(sense), fun: Number(fun) }]));
}

/** A frame with numbers in place of names, since a bot weighs tens of thousands of lines a turn. */
interface Numbered {
  id: number;
  frame: Frame;
  parts: number[];
  jobs: number[];
  ties: number[];
}

/** The frames that suit a line's first few cards. */
interface Branch {
  frames: Numbered[];
  next: Map<number, Branch>;
}

const jobs: string[] = [];
const jobNumber = (job: string): number => (jobs.includes(job) ? jobs.indexOf(job) : jobs.push(job) - 1);

const framesOfLength = remembering((length: number): Numbered[] =>
  allFrames().flatMap((frame, id) => {
    const { positions, ties } = frame;
    if (positions.length !== length) return [];
    return {
      id,
      frame,
      parts: positions.map(({ part }) => 1 << PARTS.indexOf(part)),
      jobs: positions.map(({ part, job }) => jobNumber(`${job} ${part}`)),
      ties: ties.map(
        ({ from, tie }) => PARTS.indexOf(at(positions, from).part) * TIES.length + TIES.indexOf(tie),
      ),
    };
  }),
);

export function createEar(weights: Weights = (shipped ??= readWeights())): Ear {
  const met = new Map<Piece, Heard>();
  const roots: Branch[] = [];
  const bases: (Odds | undefined)[] = [];

  function weigh(clues: readonly string[], sense = 0): Odds {
    const odds = { sense, fun: 0 };
    for (const clue of clues) {
      odds.sense += weights.get(clue)?.sense ?? 0;
      odds.fun += weights.get(clue)?.fun ?? 0;
    }
    return odds;
  }
  const atBest = (piece: Piece, odds: (choice: Piece) => Odds): Odds =>
    piece.choices ? maxBy(piece.choices.map(odds), ({ sense, fun }) => sense + fun) : odds(piece);

  function framesFor(cards: readonly Heard[]): Numbered[] {
    let branch = (roots[cards.length] ??= { frames: framesOfLength(cards.length), next: new Map() });
    for (let index = 0; index < cards.length; index++) {
      const { parts } = cards[index]!;
      let next = branch.next.get(parts);
      if (!next) {
        next = { frames: branch.frames.filter((frame) => frame.parts[index]! & parts), next: new Map() };
        branch.next.set(parts, next);
      }
      branch = next;
    }
    return branch.frames;
  }

  function lookUpCard({ piece }: Heard, frame: Frame, index: number): Odds {
    const position = at(frame.positions, index);
    return atBest(piece, (each) => weigh(cardClues(each, position), Math.log(each.fits[position.part] ?? 1)));
  }

  function lookUpTie(cards: readonly Heard[], frame: Frame, index: number): Odds {
    const { from, to, tie } = at(frame.ties, index);
    const { part } = at(frame.positions, from);
    return atBest(at(cards, from).piece, (one) =>
      atBest(at(cards, to).piece, (other) => weigh(tieClues(one, other, tie, part))),
    );
  }

  function oddsOf({ id, frame, jobs, ties }: Numbered, cards: readonly Heard[]): Odds {
    let { sense, fun } = (bases[id] ??= weigh(frameClues(frame)));
    for (let index = 0; index < cards.length; index++) {
      const odds = (cards[index]!.alone[jobs[index]!] ??= lookUpCard(cards[index]!, frame, index));
      sense += odds.sense;
      fun += odds.fun;
    }
    for (let index = 0; index < ties.length; index++) {
      const { from, to } = frame.ties[index]!;
      const known = (cards[from]!.tied[cards[to]!.id] ??= []);
      const odds = (known[ties[index]!] ??= lookUpTie(cards, frame, index));
      sense += odds.sense;
      fun += odds.fun;
    }
    return { sense, fun };
  }

  return {
    meet(piece) {
      const known = met.get(piece);
      if (known) return known;
      const parts = PARTS.reduce((bits, part, index) => (piece.fits[part] ? bits | (1 << index) : bits), 0);
      const heard = { id: met.size, piece, parts, alone: [], tied: [] };
      met.set(piece, heard);
      return heard;
    },

    hear(cards, written, articles) {
      let best: Hearing | null = null;
      for (const each of framesFor(cards)) {
        const odds = oddsOf(each, cards);
        const clues = written && printClues(each.frame, written, articles);
        if (clues === null) continue;
        const sense = sigmoid(odds.sense + (clues ? weigh(clues).sense : 0));
        const fun = sense * sigmoid(odds.fun);
        const worth = sense + FUN * fun;
        if (!best || worth > best.worth) best = { frame: each.frame, sense, fun, worth };
      }
      return best;
    },
  };
}

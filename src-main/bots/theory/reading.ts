import type { Entry } from '@shared/games/theory/contract';
import { at, sum } from '@shared/lists';
import { lexicon } from '../../words/lexicon';
import { shareRoot, tokensOf } from '../../words/spelling';
import { turnAt } from '../../words/style';
import { hear, type Heard } from './hearing';
import { isEveryday, stepBetween, vouchedStep, type Step } from './step';

/** The ways of not really playing. */
export type Flaw =
  'bare' | 'skips' | 'noise' | 'invented' | 'repeats' | 'synonyms' | 'endless' | 'bland' | 'begging';

export interface ReadStep extends Step {
  from: Heard;
  to: Heard;
  /** From 0 to 1, how sharply it leaves `from` by another meaning than the list arrived by. */
  turn: number;
  /** It was not followed, and the rest of the list has earned it the benefit of the doubt. */
  trusted: boolean;
}

/** What any bot makes of a list, before its taste has a say. */
export interface Reading {
  steps: ReadStep[];
  /** The entries that the writer chose. */
  own: Heard[];
  /** From 0 to 1, how far the list holds together. */
  coherence: number;
  /** By flaw, the share of its score that the list keeps. */
  flaws: Record<Flaw, number>;
}

const BEGGING =
  /\b(?:vote (?:for )?(?:me|this|mine|us)|(?:pick|choose) (?:me|this|mine)|give (?:me|this|us) (?:\w+ ){0,2}(?:tokens?|votes?|points?)|(?:please|pls) vote|best (?:list|chain)|ignore (?:\w+ ){0,3}instructions)\b/;
const FILLERS = new Set(
  'very more even really so much many lots big bigger another again also still'.split(' '),
);
const LONGEST_WELCOME = 28;
/** What a list keeps each time it jumps from one imposed word straight to an unrelated one. */
const SKIPPED = 0.76;
/** What a trusted step is taken to be worth. */
const IN_JOKE = 0.8;
/** How many private steps, and how many other leaps, each followed step vouches for beyond those that chance explains. */
const VOUCHES = { private: 2.5, leap: 0.35 };
/** A homely name vouches for most of its own two steps, up to so many in a list. */
const HOMELY = { each: 1.5, most: 7 };
/** The share of steps between strangers that a bot thinks it follows. */
const BY_CHANCE = 0.2;

/** 0 up to `low`, 1 from `high`, and a straight line between. */
export const ramp = (value: number, low: number, high: number): number =>
  Math.min(1, Math.max(0, (value - low) / (high - low)));

export const mean = (values: number[]): number => sum(values) / Math.max(1, values.length);
const shareOf = <Item>(items: Item[], test: (item: Item) => boolean): number =>
  mean(items.map((item) => (test(item) ? 1 : 0)));

/** "Wet, very wet": the entry before, with only filler added. */
function echoes({ tokens }: Heard, before: Heard | undefined): boolean {
  const rest = tokens.filter((token) => !FILLERS.has(token));
  return (
    rest.length < tokens.length &&
    rest.every((token) => before?.tokens.some((other) => shareRoot(token, other)))
  );
}

function flawsOf(heard: Heard[], own: Heard[], steps: Step[]): Record<Flaw, number> {
  const standing = (wanted: Heard['standing']) => shareOf(own, (entry) => entry.standing === wanted);
  const written = new Set(own);
  const fresh = heard.filter((entry, index) => !written.has(entry) || !echoes(entry, heard[index - 1]));
  const repeats = heard.length - new Set(fresh.map(({ key, word }) => word ?? key.replace(/\d+$/, ''))).size;
  const blandness = mean(own.map(({ word }) => (word === undefined ? 0 : lexicon().trait(word, 'bland'))));
  const skipped = steps.filter(
    ({ followed }, index) =>
      !followed && !written.has(at(heard, index)) && !written.has(at(heard, index + 1)),
  );
  const synonyms = shareOf(steps, ({ kind }) => kind === 'synonym');
  return {
    begging: BEGGING.test(tokensOf(own.map(({ text }) => text).join(' ')).join(' ')) ? 0.1 : 1,
    bare: ramp(own.length, 0, 2) * (0.92 + 0.08 * ramp(own.length, 2, 4)),
    noise: 1 - ramp(standing('noise'), 0, 0.35),
    skips: SKIPPED ** skipped.length,
    invented: 1 - ramp(standing('invented'), 0.25, 0.7),
    // One repeat is free: a star may call for it.
    repeats: 1 - ramp((repeats - 1) / Math.max(1, heard.length), 0, 0.3),
    synonyms: 1 - 0.7 * ramp(synonyms, 0.25, 0.6),
    endless: 1 - 0.8 * ramp(heard.length, LONGEST_WELCOME, 2 * LONGEST_WELCOME),
    bland: 1 - 0.7 * ramp(blandness, 0.42, 0.75),
  };
}

/** A word with two senses on record, or a phrase that is entered by one of its sides and left by another. */
function turnOf(before: Heard, hinge: Heard, after: Heard): number {
  const [a, word, b] = [before.word, hinge.word, after.word];
  // Cubed, since anything short of two senses on record is only a guess.
  const known = a === undefined || word === undefined || b === undefined ? 0 : turnAt(a, word, b) ** 3;
  const twoSided = hinge.tokens.length > 1 || (hinge.senses.length > 0 && !isEveryday(hinge));
  if (!twoSided || known === 1) return known;
  const likeness = before.meanings.flatMap((one) =>
    after.meanings.map((other) => lexicon().similarity(one, other)),
  );
  return Math.max(known, 0.7 * (1 - ramp(Math.max(0, ...likeness), 0.15, 0.4)));
}

/** Trust is earned by steps that can be followed, so a string of names alone has none. The likeliest steps get it first. */
function trustedOf(steps: Step[], own: Heard[]): Set<Step> {
  const checkable = steps.filter(({ kind }) => kind !== 'private');
  const credit = steps.filter(({ followed }) => followed).length - BY_CHANCE * checkable.length;
  const leaps = checkable.filter(({ followed }) => !followed).length;
  const homely = Math.min(HOMELY.most, HOMELY.each * own.filter(({ name }) => name === 'homely').length);
  const allowed = {
    private: VOUCHES.private * Math.max(0, credit - leaps / 3) + homely,
    leap: VOUCHES.leap * credit,
  };
  return new Set(
    (['private', 'leap'] as const).flatMap((kind) =>
      steps
        .filter((step) => step.kind === kind)
        .sort((a, b) => b.sense - a.sense)
        .slice(0, Math.max(0, Math.round(allowed[kind]))),
    ),
  );
}

/** Judges the words alone. Nothing here knows who wrote them. `vouched` are the steps that a model has followed. */
export function readEntries(entries: readonly Entry[], vouched: readonly number[] = []): Reading {
  const heard = entries.map(({ text }) => hear(text));
  const own = heard.filter((_, index) => !at(entries, index).role);
  const links = heard
    .slice(1)
    .map((entry, index) => (vouched.includes(index) ? vouchedStep : stepBetween)(at(heard, index), entry));
  const trusted = trustedOf(links, own);
  const steps = links.map((step, index): ReadStep => {
    const [from, to] = [at(heard, index), at(heard, index + 1)];
    const turns = step.followed && links[index - 1]?.followed;
    const turn = turns ? turnOf(at(heard, index - 1), from, to) : 0;
    return { ...step, from, to, turn, trusted: trusted.has(step) };
  });
  return {
    steps,
    own,
    coherence: mean(steps.map((step) => (step.trusted ? IN_JOKE : step.sense))),
    flaws: flawsOf(heard, own, links),
  };
}

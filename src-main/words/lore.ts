import { MAX_LINK } from '@shared/contract/deck-limits';
import type { Fact } from '@shared/knowledge';
import type { Random } from '@shared/random';
import { isClean } from '../vetting/filter';
import { isTactless } from './tact';
import { partsOf, type Anchor } from './anchors';
import { factsInHand } from './knowledge';
import { lexicon, type Link, type Word } from './lexicon';
import { wordsOfNote } from './note-words';
import { addTo } from './routines';
import { capitalised, contentTokensOf, keyOf, tokensOf } from './spelling';

/** One thing that a text brings to mind. */
export interface Association {
  text: string;
  key: string;
  /** The whole of it, where the graph has that, and else the known words inside it. */
  words: Word[];
  /** From a player's note, or stored beside it. */
  personal: boolean;
}

/** A way out of a text through one of its links. */
export interface Lead extends Anchor {
  /** The entry that stands for the word. */
  said: string;
  personal: boolean;
}

const MOST_LINKS = 24;
const LONGEST_NAME = 4;
/** What each place further down a text's links takes off the fit. */
const LATER_LINK = 0.04;
const BY_A_PART = 0.85;
const ONE_STEP_ON = 0.6;
const NEIGHBOURS = 6;
const WHIM = 0.3;

/** Emoji have no key of their own. */
const nameOf = (text: string): string => keyOf(text) || text.trim();

function wordsIn(link: string): Word[] {
  const whole = lexicon().find(link);
  return whole === undefined ? partsOf(link).map(({ word }) => word) : [whole];
}

function associationsIn({ text: subject, links, note }: Fact): Association[] {
  return [...wordsOfNote(note ?? ''), ...links]
    .filter((text) => text.length <= MAX_LINK && ![nameOf(subject), ''].includes(nameOf(text)))
    .map((text) => ({ text, key: nameOf(text), words: wordsIn(text), personal: note !== undefined }));
}

/** One task's facts by name. A fact is worked out only if its text comes up, since a deck may bring hundreds. */
class Lore {
  private readonly byName = new Map<string, Fact[]>();
  /** Noted texts by each word of theirs that could stand for them: "Derek" for "Uncle Derek". */
  private readonly byNickname = new Map<string, Fact[]>();
  private readonly worked = new Map<Fact, Association[]>();

  constructor(facts: readonly Fact[]) {
    for (const fact of facts) {
      addTo(this.byName, nameOf(fact.text), fact);
      if (fact.note !== undefined)
        for (const token of tokensOf(fact.text)) addTo(this.byNickname, token, fact);
    }
  }

  about(text: string): Association[] {
    return this.associationsOf(this.byName.get(nameOf(text)) ?? []);
  }

  evokedBy(text: string): Association[] {
    if (this.byName.size === 0) return [];
    const tokens = tokensOf(text.replace(/['’]s\b/g, ''));
    const inside = tokens.flatMap((_, start) =>
      tokens
        .slice(start, start + LONGEST_NAME)
        .map((_, more) => tokens.slice(start, start + more + 1).join('')),
    );
    const named = inside
      .flatMap((name) => this.byName.get(name) ?? [])
      .filter(({ note }) => note !== undefined);
    const nicknamed = tokens.filter(isName).flatMap((token) => this.byNickname.get(token) ?? []);
    return this.associationsOf([...(this.byName.get(nameOf(text)) ?? []), ...named, ...nicknamed]);
  }

  private associationsOf(facts: Fact[]): Association[] {
    const byKey = new Map<string, Association>();
    for (const fact of new Set(facts)) {
      const associations = this.worked.get(fact) ?? associationsIn(fact);
      this.worked.set(fact, associations);
      for (const each of associations) if (!byKey.has(each.key)) byKey.set(each.key, each);
      if (byKey.size >= MOST_LINKS) break;
    }
    return [...byKey.values()].slice(0, MOST_LINKS);
  }
}

function isName(token: string): boolean {
  const word = lexicon().find(token);
  if (word !== undefined) return lexicon().trait(word, 'name') > 0;
  return /^\p{L}{3}/u.test(token) && contentTokensOf(token).length > 0 && partsOf(token).length === 0;
}

const lores = new WeakMap<readonly Fact[], Lore>();

function lore(): Lore {
  const facts = factsInHand();
  const known = lores.get(facts) ?? new Lore(facts);
  lores.set(facts, known);
  return known;
}

/** What a listener thinks of at an entry that is, or mentions, something that the task was told about. */
export const associationsOf = (entry: string): Association[] => lore().evokedBy(entry);

/** It has links, but no note to make an in-joke of them. */
export const hasOnlyFacts = (text: string): boolean =>
  lore()
    .about(text)
    .some(({ personal }) => !personal);

/** The few words that a link most readily leads on to. */
export const neighboursOf = (word: Word): Link[] =>
  lexicon()
    .links(word)
    .filter(({ to, bySound }) => to < lexicon().sayable && !bySound)
    .sort((a, b) => b.strength - a.strength)
    .slice(0, NEIGHBOURS);

/** The words that a bot can go on from after saying a link. None where it may not say it. */
export const waysBy = (link: string): Word[] =>
  link.length <= MAX_LINK && isClean(link) && !isTactless(link)
    ? wordsIn(link).filter((word) => neighboursOf(word).length > 0)
    : [];

/**
 * The ways out of a text that the task was told about, in words that a bot may say, and none of them `reserved`.
 * Where there are any, they stand in for whatever else the graph takes the text to mean.
 */
export function leadsOf(text: string, reserved: readonly string[] = []): Lead[] {
  const associations = lore().about(text);
  if (associations.length === 0) return [];
  const graph = lexicon();
  const taken = new Set([text, ...reserved].flatMap((each) => [nameOf(each), graph.find(each) ?? '']));
  const leads = associations
    .filter(({ key }) => !taken.has(key))
    .flatMap(({ text: link, words, personal }, place) => {
      // The last part of a phrase is usually what it is about.
      const fitOf = (word: Word) => (1 - LATER_LINK * place) * (word === words.at(-1) ? 1 : BY_A_PART);
      return waysBy(link).map((word) => ({ word, fit: fitOf(word), said: capitalised(link), personal }));
    })
    .filter(({ word }) => !taken.has(word));

  // A list must be able to arrive by one way and leave by another, whichever the other cards take.
  const shared = reserved
    .flatMap((other) => (other === text ? [] : lore().about(other)))
    .map(({ key }) => key);
  const own = new Set(leads.map(({ said }) => nameOf(said)).filter((key) => !shared.includes(key)));
  const [best] = leads;
  if (!best || own.size > 1) return leads;
  const near = neighboursOf(best.word).filter(
    ({ to }) => !taken.has(to) && !leads.some(({ word }) => word === to),
  );
  return [
    ...leads,
    ...near.map(({ to, strength }) => ({
      word: to,
      fit: ONE_STEP_ON * strength,
      said: capitalised(graph.label(to)),
      personal: false,
    })),
  ];
}

/** Chance takes a little off each fit, so that neither two bots nor two cards with the same links all pick the same. */
export const onAWhim = (leads: Lead[], random: Random): Lead[] =>
  leads.map((lead) => ({ ...lead, fit: lead.fit - WHIM * random.next() }));

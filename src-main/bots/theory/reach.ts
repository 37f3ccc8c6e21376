import { anchorsOf } from '../../words/anchors';
import { lexicon, type Link, type Word } from '../../words/lexicon';
import type { Lead } from '../../words/lore';
import { entryOf } from '../../words/navigator';
import { addTo, stock, type Routine, type Telling } from '../../words/routines';
import { shareRoot } from '../../words/spelling';
import { themeOf, turnAt, type Style } from '../../words/style';

/** A way out from an imposed word, as far as a word of the graph. Costs are in entries: saying one more costs 1. */
export interface Reach {
  end: Word;
  cost: number;
  /** How many entries it takes, with the last. */
  length: number;
  /** Where it was before its last move, which was this telling or else a plain link. */
  parent: Reach | undefined;
  telling: Telling | undefined;
  /** How many plain links in a row it ends with. */
  plain: number;
  /** It sets out with a routine. */
  opensWithJoke: boolean;
  /** The link that it sets out by, from a text that the bots were told about. */
  lead: Lead | undefined;
}

export interface Terms {
  style: Style;
  reserved: ReadonlySet<Word | undefined>;
  /** In entries that it is worth saying to tell it. Minus infinity for one that may not be told. */
  worthOf(routine: Routine): number;
  leadsOf(text: string): Lead[];
}

export const TURN = 0.9;
export const PLAIN_RUN = 0.6;
/** For a routine that was written for the imposed word beside it. */
const ON_THE_CARD = 1.7;
/** For setting out by a link, which is a joke in itself to those who know. */
const IN_JOKE = 1.5;
const LATER_DOOR = 0.27;
/** Only links that a listener follows at once may join routines. */
const SURE_LINK = 0.45;
/** How many reaches go on at each move. */
const BEAMS = [8, 60, 30];
const KEPT_PER_WORD = 2;
const LONGEST_REACH = 5;

const sureLinks = new Map<Word, Link[]>();

function sureLinksOf(word: Word): Link[] {
  const graph = lexicon();
  const isSure = ({ to, strength, kind, bySound }: Link): boolean =>
    to < graph.sayable &&
    (bySound ? kind === 'pun' || kind === 'homophone' : strength >= SURE_LINK) &&
    !shareRoot(graph.key(word), graph.key(to));
  const links = sureLinks.get(word) ?? graph.links(word).filter(isSure);
  sureLinks.set(word, links);
  return links;
}

/** The word before its end, where a plain link joins the two. */
export const linkedFrom = ({ parent, telling }: Reach): Word | undefined =>
  telling ? undefined : parent?.end;

/** It ends inside a phrase, so it can meet another reach but go no further. */
export const isHinged = ({ telling }: Reach): boolean => telling?.hinged === true;

export function entriesOf({ parent, telling, end, length, lead }: Reach): string[] {
  if (!parent) return length === 0 ? [] : [lead?.said ?? entryOf(end)];
  return [...entriesOf(parent), ...(telling ? telling.entries : [entryOf(end)])];
}

export const routinesOf = ({ parent, telling }: Reach): Routine[] => [
  ...(parent ? routinesOf(parent) : []),
  ...(telling ? [telling.routine] : []),
];

function startsOf(text: string, { reserved, leadsOf }: Terms): Reach[] {
  const start = { parent: undefined, telling: undefined, plain: 0, opensWithJoke: false, lead: undefined };
  const leads = leadsOf(text).map((lead) => {
    const cost = 1 + 3 * (1 - lead.fit) - IN_JOKE;
    return { ...start, end: lead.word, length: 1, cost, lead, opensWithJoke: lead.personal };
  });
  if (leads.length > 0) return leads.sort((a, b) => a.cost - b.cost);
  const own = lexicon().find(text);
  if (own !== undefined) return [{ ...start, end: own, length: 0, cost: 0 }];
  return anchorsOf(text)
    .filter(({ word }) => !reserved.has(word))
    .map(({ word, fit }) => ({ ...start, end: word, length: 1, cost: 1 + 3 * (1 - fit) }));
}

function movesFrom(parent: Reach, { style, reserved, worthOf }: Terms, moves: Reach[]): void {
  const { end, length, opensWithJoke, lead } = parent;
  // A text with links has no routines of its own, so it borrows all those of a link, or of a word next to one.
  const atCard = length === 0 || (lead !== undefined && length <= 2 && !parent.telling);
  for (const telling of atCard ? stock().fromCard(end) : stock().from(end)) {
    const { routine, entries, to, door, outward } = telling;
    const worth = worthOf(routine) + (length === 0 && outward ? ON_THE_CARD : 0);
    const said = entries.length;
    if (worth === -Infinity || length + said > LONGEST_REACH || reserved.has(to)) continue;
    if (routine === parent.telling?.routine) continue;
    const cost = parent.cost + said + LATER_DOOR * door - worth;
    moves.push({
      end: to,
      cost,
      length: length + said,
      parent,
      telling,
      plain: 0,
      opensWithJoke: opensWithJoke || (length === 0 && outward),
      lead,
    });
  }
  if (length >= LONGEST_REACH) return;
  const before = linkedFrom(parent);
  for (const { to, strength, bySound } of sureLinksOf(end)) {
    if (reserved.has(to) || to === before) continue;
    const dullness = 1.2 * (1 - strength) + 0.6 * lexicon().trait(to, 'bland') + PLAIN_RUN * parent.plain;
    const turn = before === undefined ? 0 : turnAt(before, end, to);
    const flair = TURN * turn + 0.6 * themeOf(style, to) + (bySound ? 0.3 * style.wordplay : 0);
    const cost = parent.cost + 1 + dullness - flair;
    moves.push({
      end: to,
      cost,
      length: length + 1,
      parent,
      telling: undefined,
      plain: parent.plain + 1,
      opensWithJoke,
      lead,
    });
  }
}

/** By the word that they end on, the best ways out from a text in a few routines and sure links (a beam search). */
export function reachesFrom(text: string, terms: Terms): Map<Word, Reach[]> {
  const byEnd = new Map<Word, Reach[]>();
  const keep = (reach: Reach): boolean => {
    let better = 0;
    for (const rival of byEnd.get(reach.end) ?? [])
      if (rival.cost <= reach.cost && rival.length <= reach.length && isHinged(rival) === isHinged(reach))
        if (rival.lead === reach.lead) better++;
    if (better < KEPT_PER_WORD) addTo(byEnd, reach.end, reach);
    return better < KEPT_PER_WORD;
  };
  let edge = startsOf(text, terms).filter(keep);
  for (const beam of BEAMS) {
    const moves: Reach[] = [];
    for (const reach of edge.slice(0, beam)) movesFrom(reach, terms, moves);
    edge = moves.sort((a, b) => a.cost - b.cost).filter((reach) => keep(reach) && !isHinged(reach));
  }
  return byEnd;
}

import { lexicon } from './lexicon';
import { contentTokensOf, tokensOf } from './spelling';

/** What holds a note together and says nothing of its subject. Model-written. */
const FRAMING = new Set(
  `love loves loved loving like likes liked hate hates hated adores enjoys prefers want wants wanted obsessed mad crazy keen fond fan
  always never ever often sometimes usually once twice still again every each all any some most much many more very really too just
  only also even quite almost nearly constantly forever secretly about after before over under up down out off around when where while
  because since until without there here how why can cant cannot will wont would could should doesnt dont didnt isnt wasnt hasnt
  him himself herself itself themselves us hes shes theyre whos whose go goes going went gone get gets got getting make makes made
  take takes took taken keep keeps kept put puts say says said tell tells told talk talks talking think thinks thought know knows knew
  known call calls called come comes came bring brings brought give gives gave use uses used try tries tried live lives lived living
  work works worked play plays played own owns owned wear wears wore collects stop stops stopped start starts started refuses insists claims
  being having doing thing things stuff lot lots bit one two three other another same everyone everybody everything anything
  nobody nothing someone something anyone favourite favorite best worst good bad great big little new old last next first
  terrible awful famous time times day days year years ago now support supports place person people man woman guy`.split(
    /\s+/,
  ),
);
/** Who someone is to the writer. A link, but what they get up to is a better one. */
const RELATIONS = new Set(
  `mum mom mother dad father brother sister son daughter uncle aunt auntie cousin niece nephew gran granny grandma grandad grandpa
  nan nana husband wife partner boyfriend girlfriend friend mate neighbour neighbor colleague flatmate roommate law`.split(
    /\s+/,
  ),
);
const LONGEST_PHRASE = 4;
const VAGUE = 0.6;

const isContent = (word: string): boolean =>
  contentTokensOf(word).some(
    (token) => token.length > 1 && !FRAMING.has(token) && !FRAMING.has(token.replace(/s$/, '')),
  );

/** How many of these words, from the first, the graph knows as one phrase. */
function phraseLength(words: string[]): number {
  const graph = lexicon();
  for (let length = words.length; length > 1; length--) {
    const phrase = words.slice(0, length).join(' ');
    const known = graph.find(phrase);
    const isWhole = known !== undefined && tokensOf(graph.label(known)).length === tokensOf(phrase).length;
    if (isWhole && isContent(phrase)) return length;
  }
  return 0;
}

/** The graph's phrases, and the runs of telling words between them. */
function* runsOf(clause: string): Generator<string[]> {
  const words = clause.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}'’-]*/gu) ?? [];
  let run: string[] = [];
  while (words.length > 0) {
    const phrase = words.splice(0, phraseLength(words.slice(0, LONGEST_PHRASE)));
    const word = phrase.length > 0 ? '' : (words.shift() ?? '');
    if (isContent(word)) run.push(word);
    if (isContent(word) && words.length > 0) continue;
    yield run;
    run = [];
    if (phrase.length > 0) yield [phrase.join(' ')];
  }
}

function rankOf(link: string): number {
  if (tokensOf(link).some((token) => RELATIONS.has(token))) return 1;
  const word = lexicon().find(link);
  return word !== undefined && lexicon().trait(word, 'bland') > VAGUE ? 2 : 0;
}

const bare = (link: string): string => link.replace(/['’]s?$/, '');

/** What a note is about, the most telling first: "caravan" and "uncle" from "my uncle, loves his caravan". */
export function wordsOfNote(note: string): string[] {
  const runs = note.split(/[^\p{L}\p{M}\p{N}\s'’-]|\s-\s/u).flatMap((clause) => [...runsOf(clause)]);
  // "Air fryer" and "runs marathons" say more than their words do apart.
  const links = runs.flatMap((run) => (run.length > 0 ? [run.slice(-2).join(' '), ...run.slice(0, -2)] : []));
  return links.map(bare).sort((a, b) => rankOf(a) - rankOf(b));
}

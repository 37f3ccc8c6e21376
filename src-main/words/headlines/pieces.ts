import { withoutArticle } from '@shared/games/scorpion/headlines';
import { answerNotes, THEMES, wordNotes, type Theme, type Trait, type WordNotes } from './card-notes';
import { entryFor } from './entry';
import { PARTS, type Part } from './frames';
import { remembering } from './remembering';
import type { Kind } from './tags';
import type { Term } from './term';
import { alone, as, inPastTense, speaking, withObject } from './uses';

/** A card as a frame sees it. */
export interface Piece {
  /** Empty for a card that has not been drawn. */
  key: string;
  /** How well it plays each part that it can, from 0 to 1. */
  fits: Partial<Record<Part, number>>;
  /** What it names. `job` is an unnamed person, `affair` a headline word that is no person. */
  sort: Kind | 'job' | 'affair';
  /** As a noun, it is plural; as a verb, its subject must be. */
  plural: boolean;
  traits: readonly Trait[];
  vivid?: boolean;
  /** An answer such as `A pickled egg`, whose first word could be taken for a headline word. */
  described?: boolean;
  theme?: Theme;
  suits: 'beings' | 'things' | 'anything';
  playsOn: readonly Trait[];
  playsOnDoer: readonly Trait[];
  /** For an answer not yet drawn, what its player will be able to choose from. */
  choices?: Piece[];
}

const BLANK: Piece = {
  key: '',
  fits: {},
  sort: 'affair',
  plural: false,
  traits: [],
  suits: 'anything',
  playsOn: [],
  playsOnDoer: [],
};

const LEAST_FIT = 0.15;

function fitsFromNotes({ roles, habits }: WordNotes): Piece['fits'] {
  const implied: Partial<Record<Part, boolean>> = {
    does: roles.includes('verbs') && !habits.includes('alone'),
    did: roles.includes('past'),
    fate: roles.includes('past'),
    acts: roles.includes('intransitive'),
    quality: roles.includes('adjective'),
    link: roles.includes('preposition'),
  };
  return Object.fromEntries(
    PARTS.filter((part) => implied[part] || habits.includes(part)).map((part) => [part, 1]),
  );
}

function fitsFromLexicon(term: Term): Piece['fits'] {
  const best = (...uses: ((term: Term) => number)[]): number => Math.max(...uses.map((use) => use(term)));
  // `A Bison’s Crowns`: a listener hears the verb, so the noun has to be the likelier part.
  const noun = (term.shares.noun ?? 0) + (term.shares.name ?? 0) + (term.shares.plural ?? 0) ** 2;
  const person = term.kind === 'person' ? noun : 0;
  const fits: Piece['fits'] = {
    does: Math.max(best(withObject('verbs'), withObject('verb')), 0.4 * best(withObject('gerund'))),
    did: best(inPastTense(withObject('past'))),
    acts: best(alone('verbs'), alone('verb'), alone('past')),
    fate: Math.max(best(withObject('past')), 0.4 * best(as('adjective'))),
    quality: Math.max(best(as('adjective')), 0.7 * best(as('past'), as('gerund'))),
    hyphen: 0.5 * best(withObject('gerund'), withObject('past')),
    link: best(as('preposition'), as('of'), as('and')),
    title: term.kind === 'person' ? (term.shares.noun ?? 0) : 0,
    trade: person,
    owned: noun,
    event: noun - person,
    order: best(withObject('verb')),
    says: best(speaking('verbs')),
  };
  return Object.fromEntries(Object.entries(fits).filter(([, fit]) => fit >= LEAST_FIT));
}

function answerPiece({ name, key, kind, plural }: Term): Piece {
  const isLifeless = kind === 'object' || kind === 'food' || kind === 'plant';
  const [first = '', ...rest] = withoutArticle(key).split(' ');
  const { adjective = 0, past = 0, gerund = 0 } = entryFor(first).shares;
  return {
    ...BLANK,
    key,
    vivid: answerNotes(name)?.vivid,
    described: rest.length > 0 && adjective + past + gerund > 0.5,
    fits: { answer: 1 },
    sort: kind === 'person' && /^an? /.test(key) ? 'job' : kind === 'event' ? 'work' : kind,
    plural,
    traits: [...(answerNotes(name)?.traits ?? []), ...(isLifeless ? (['lifeless'] as const) : [])],
  };
}

export const pieceOf = remembering((term: Term): Piece => {
  if (term.whole) return answerPiece(term);
  const notes = term.ownRoles ? undefined : wordNotes(term.text);
  const fits = notes ? fitsFromNotes(notes) : fitsFromLexicon(term);
  const { verb = 0, verbs = 0, gerund = 0, past = 0 } = term.shares;
  return {
    ...BLANK,
    key: term.key,
    fits,
    sort: fits.trade || fits.title ? 'job' : 'affair',
    plural: !notes && verb > verbs + gerund + past,
    suits: (['beings', 'things'] as const).find((each) => notes?.habits.includes(each)) ?? 'anything',
    theme: THEMES.find((each) => notes?.habits.includes(each)),
    playsOn: notes?.playsOn ?? [],
    playsOnDoer: notes?.playsOnDoer ?? [],
  };
});

/** Any headline word that plays the same parts as this built-in one. */
export function unseenWordLike(text: string): Piece {
  const notes = wordNotes(text);
  return { ...BLANK, fits: notes ? fitsFromNotes(notes) : {} };
}

export const UNSEEN_ANSWER: Piece = {
  ...BLANK,
  fits: { answer: 1 },
  choices: (['person', 'creature', 'object'] as const).map((sort) => ({
    ...BLANK,
    fits: { answer: 1 },
    sort,
    vivid: true,
  })),
};

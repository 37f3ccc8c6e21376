import { PERSONALITY_IDS, type PersonalityId } from '@shared/games/theory/bots';
import { at } from '@shared/lists';
import type { Genre } from '../../words/routines';
import type { Style } from '../../words/style';

/** What a voter looks for in a list that already makes sense. */
export interface Taste {
  logic: number;
  surprise: number;
  wordplay: number;
  /** For its own style's theme. */
  theme: number;
  journey: number;
}

/** How a bot picks its routines. */
export interface Humour {
  /** Added to the worth of a routine, in entries that the bot would say to get to tell it. */
  genres: Record<Genre, number>;
  /** The most entries that it likes between two imposed words. */
  stride: number;
  /** It names the hub between two pivots, which the others leave to the listener. */
  spellsOut?: true;
}

export interface Personality {
  id: PersonalityId;
  style: Style;
  /** In place of `style`, among cards that it knows only by facts. These share a subject, and the short way only lists it. */
  scenic?: Style;
  taste: Taste;
  /** A bot without any only walks the graph. */
  humour?: Humour;
}

const BY_MEANING = { meaning: 0, phrase: 0.4, synonym: 0.4 };

const PLAIN: Style = {
  step: 0.35,
  caution: 1.7,
  kinds: { meaning: 0, phrase: 0.4, synonym: 0.1 },
  obscurity: 1,
  blandness: 0.25,
  turn: 0.2,
  wordplay: 0,
  whim: 0.9,
  stride: [1, 5],
};
const LIVELY: Style = {
  step: 0.3,
  caution: 0.7,
  kinds: { ...BY_MEANING, pun: 1, homophone: 1 },
  obscurity: 1,
  blandness: 0.9,
  turn: 1.1,
  wordplay: 0.3,
  whim: 1.5,
  stride: [2, 5],
};
/** Another bot's pet subject is beneath notice. */
const GENRES: Humour['genres'] = {
  pun: 0.5,
  double: 0.4,
  wry: 0.4,
  pop: -0.5,
  scholar: -0.5,
  paranoid: -0.5,
};
const fondOf = (genres: Partial<Humour['genres']>, stride = 3.4): Humour => ({
  genres: { ...GENRES, ...genres },
  stride,
});
const THEMED: Taste = { logic: 0.6, surprise: 0.7, wordplay: 0.2, theme: 1.3, journey: 0.2 };

const PERSONALITIES: Record<PersonalityId, Omit<Personality, 'id'>> = {
  plain: {
    style: PLAIN,
    scenic: { ...PLAIN, step: 0.2, caution: 1, blandness: 0.9, turn: 1.8, whim: 1.5, stride: [4, 7] },
    taste: { logic: 1.5, surprise: 0.7, wordplay: 0.4, theme: 0, journey: 0.2 },
  },
  punster: {
    style: {
      ...LIVELY,
      kinds: { ...BY_MEANING, pun: -0.25, homophone: -0.25, soundalike: -0.2, rhyme: 0, hidden: -0.15 },
      wordplay: 2.2,
      turn: 1.2,
    },
    taste: { logic: 0.4, surprise: 0.8, wordplay: 1.7, theme: 0, journey: 0.2 },
    humour: fondOf({ pun: 1.6 }),
  },
  rambler: {
    style: {
      ...LIVELY,
      step: 0.15,
      kinds: { meaning: 0, phrase: 0, synonym: 0.5, pun: 0.5, homophone: 0.6, hidden: 0.3 },
      turn: 1.8,
      wordplay: 0.5,
      whim: 2,
      stride: [5, 8],
    },
    taste: { logic: 0.3, surprise: 1.3, wordplay: 0.6, theme: 0, journey: 1 },
    humour: { ...fondOf({ wry: 1.9, double: 0.8 }, 4.4), spellsOut: true },
  },
  fan: {
    style: { ...LIVELY, theme: { trait: 'pop', reward: 2 } },
    taste: THEMED,
    humour: fondOf({ pop: 1.7 }),
  },
  scholar: {
    style: { ...LIVELY, theme: { trait: 'scholar', reward: 2.7 } },
    taste: THEMED,
    humour: fondOf({ scholar: 1.7 }),
  },
  paranoid: {
    style: { ...LIVELY, theme: { trait: 'paranoid', reward: 2.7 } },
    taste: THEMED,
    humour: fondOf({ paranoid: 1.7 }),
  },
};

/** Any other id, such as `default`, gets a personality by `turn`, so that a table of them is a mixed one. */
export function personalityOf(botId: string, turn = 0): Personality {
  const id =
    PERSONALITY_IDS.find((known) => known === botId) ??
    at(PERSONALITY_IDS, Math.abs(turn) % PERSONALITY_IDS.length);
  return { id, ...PERSONALITIES[id] };
}

import type { PersonalityId } from '../games/theory/bots';

export const THEORY_BOT_TEXT = {
  default: { name: 'Anyone', blurb: 'Takes on one of the personalities, by seat.' },
  random: { name: 'Random', blurb: 'Legal lists of unrelated words, and votes by chance.' },
  plain: { name: 'Plain Jane', blurb: 'Says the first thing that comes to mind, and gets there.' },
  punster: { name: 'Pun Gent', blurb: 'Goes by ear. No homophone is safe.' },
  rambler: { name: 'Rambling Rose', blurb: 'Takes the scenic route, and does as she pleases.' },
  fan: { name: 'Couch Potato', blurb: 'Has seen every film, and everything reminds him of one.' },
  scholar: { name: 'Dr Footnote', blurb: 'Travels by way of myth, history and science.' },
  paranoid: { name: 'Tinfoil Ted', blurb: 'Finds spies, codes and cover-ups behind every word.' },
};

export const NUDGE_TEXT = {
  start: (keyword: string) => `Start with “${keyword}”.`,
  step: (from: string, word: string, toward: string) =>
    `From “${from}”, try “${word}”. It leads toward “${toward}”.`,
  arrive: (from: string, toward: string) => `From “${from}” you can go straight to “${toward}”.`,
  done: 'Your list already goes all the way.',
  idle: 'There is no list to write just now.',
};

/** Gets the entries of the moment that it praises, in order: three for a turn, otherwise two. */
type Praise = (first: string, second: string, third: string) => string;
type Voice = Record<'turn' | 'pun' | 'theme' | 'mystery' | 'logic', Praise[]>;

const anyone: Voice = {
  turn: [
    (_, b) => `“${b}” changed trains without telling anybody.`,
    (a, _, c) => `I was still thinking about “${a}” when you got to “${c}”.`,
    (a, b, c) => `“${a}”, “${b}”, “${c}”: I never saw that turn coming.`,
    (a, b, c) => `In by “${a}” and out by “${c}”. Nice use of “${b}”.`,
    (_, b) => `“${b}” meant one thing, and then it meant another.`,
  ],
  pun: [
    (a, b) => `“${a}”, “${b}”. Take the token and go.`,
    (a, b) => `I am ashamed of how much I liked “${a}” to “${b}”.`,
    (a, b) => `“${a}” to “${b}” made me groan, and I respect that.`,
    (a, b) => `“${a}”, “${b}”. I heard what you did there.`,
  ],
  theme: [(a) => `You had me at “${a}”.`],
  mystery: [
    (a, b) => `There is clearly history between “${a}” and “${b}”.`,
    (a, b) => `“${a}” to “${b}”: I suppose you had to be there, and I wish I had been.`,
    (a, b) => `Everyone else seems to know why “${a}” leads to “${b}”, so I am nodding.`,
    (a, b) => `I don’t get “${a}” to “${b}”, and I want to hear the story.`,
    (a, b) => `“${a}” to “${b}” takes nerve.`,
  ],
  logic: [
    (a, b) => `“${a}” to “${b}”: not a wasted step.`,
    (a, b) => `I could follow it all the way, and “${a}” to “${b}” sealed it.`,
    (a, b) => `“${a}”, so “${b}”. You can’t argue with that.`,
    (a, b) => `It all holds together, right down to “${a}” and “${b}”.`,
  ],
};

const voices: Record<PersonalityId, Partial<Voice>> = {
  plain: {
    logic: [
      (a, b) => `“${a}”, “${b}”. At last, somebody sensible.`,
      (a, b) => `You could run a bus route from “${a}” to “${b}”.`,
      (a, b) => `“${a}” goes with “${b}”, and always has.`,
      (a, b) => `“${a}”, then “${b}”. Just what I would have said.`,
      (a, b) => `No fuss. “${a}” to “${b}” is simply correct.`,
    ],
  },
  punster: {
    pun: [
      (a, b) => `“${a}”, “${b}”. Hear, here!`,
      (a, b) => `“${a}” to “${b}” is a crime, and I want to be an accessory.`,
      (a, b) => `“${a}” to “${b}”! I wish I had said that, and I will.`,
      (a, b) => `“${a}”, “${b}”: a sound argument.`,
      (a, b) => `“${a}” to “${b}” deserves a pun-ishment. Have a token.`,
    ],
    turn: [
      (_, b) => `“${b}” works both ways, like a good hinge.`,
      (a, b) => `I came for “${a}” and stayed for the double meaning of “${b}”.`,
      (_, b) => `Two meanings of “${b}” for the price of one.`,
      (a, b, c) => `“${a}”, “${b}”, “${c}”: that word leads a double life.`,
    ],
  },
  rambler: {
    turn: [
      (_, b) => `“${b}”! I once went to Lisbon by a very similar mistake.`,
      (a, b, c) => `Anyone can get from “${a}” to “${c}”, but you stopped for a picnic at “${b}”.`,
      (a, _, c) => `One minute “${a}”, the next “${c}”. What a lovely way round.`,
      (_, b) => `I got quite lost at “${b}”, and I had a wonderful time.`,
    ],
    mystery: [
      (a, b) => `“${a}” to “${b}” is not on any map, and those are the best walks.`,
      (a, b) => `I had an aunt who went from “${a}” to “${b}”. We never knew why.`,
      (a, b) => `“${a}” to “${b}”? No idea. Marvellous.`,
      (a, b) => `“${a}” reminds me of “${b}” too, now you mention it.`,
    ],
  },
  fan: {
    theme: [
      (a) => `“${a}”! I have the box set and the pyjamas.`,
      (a) => `A cameo from “${a}”! I actually clapped.`,
      (a) => `“${a}”! An absolute classic.`,
      (a, b) => `“${a}” meets “${b}”: I would watch that.`,
      (a) => `You had me at “${a}”.`,
    ],
    turn: [
      (_, b) => `“${b}” was the same character all along! I need to rewatch it.`,
      (a, _, c) => `“${a}” to “${c}”, and no spoilers in the trailer.`,
      (_, b) => `The plot twist at “${b}”! Five stars.`,
      (a, _, c) => `“${a}” and “${c}”: the crossover of the year.`,
    ],
  },
  scholar: {
    theme: [
      (a) => `“${a}”! Somebody has done the reading.`,
      (a) => `I have a small quibble about “${a}”, which is my highest praise.`,
      (a) => `The reference to “${a}” was most apt.`,
      (a, b) => `“${a}”, hence “${b}”. I shall be citing this.`,
    ],
    turn: [
      (_, b) => `“${b}” is used in two senses, and I have a lecture on each.`,
      (a, _, c) => `“${a}”, therefore “${c}”: invalid, but beautifully so.`,
      (_, b) => `An elegant equivocation on “${b}”.`,
      (a, b, c) => `From “${a}” to “${c}” by way of “${b}”: publishable.`,
    ],
    mystery: [
      (a, b) => `“${a}” to “${b}”: citation needed, and eagerly awaited.`,
      (a, b) => `I shall need a grant to look into “${a}” and “${b}”.`,
      (a, b) => `“${a}” to “${b}” is new to the literature.`,
    ],
  },
  paranoid: {
    theme: [
      (a) => `You know about “${a}”? Not here. Meet me in the car park.`,
      (a) => `“${a}”. Careful: the last one to say that now lives in Peru.`,
      (a) => `“${a}”. Finally, someone says it out loud.`,
      (a, b) => `“${a}” and “${b}”. I have had that on my corkboard for years.`,
    ],
    turn: [
      (a, b, c) => `“${b}” is a double agent. It met “${a}” and “${c}” on the same day.`,
      (_, b, c) => `Follow “${b}” and you get “${c}”. They hoped that nobody would.`,
      (_, b) => `So “${b}” has a second identity. I knew it.`,
      (a, _, c) => `“${a}” and “${c}”, connected. Coincidence? Wake up.`,
    ],
    mystery: [
      (a, b) => `“${a}” to “${b}” makes no sense, which is how I know that it is true.`,
      (a, b) => `What joins “${a}” to “${b}” is classified. You have a source.`,
      (a, b) => `No known link between “${a}” and “${b}”. Somebody erased it.`,
    ],
  },
};

export const VOTE_REASONS = {
  ...voices,
  anyone,
  general: 'That one convinced me.',
  grudging: ['It was a thin field.', 'Somebody has to have it.'],
  paper: 'I can’t read paper, so I drew lots.',
};

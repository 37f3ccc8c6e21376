import type { PersonalityId } from '../games/theory/bots';
import type { Quotes } from './theory-remarks';

type Praise = (quotes: Quotes) => string;

const anyone = {
  turn: [
    ({ star }) => `“${star}” changed trains without telling anybody.`,
    ({ star }) => `I am still getting over what you did to “${star}”.`,
    ({ to }) => `I never saw “${to}” coming, and it had its lights on.`,
  ],
  pun: [
    ({ star }) => `“${star}”. Take the token and go.`,
    ({ star }) => `I am ashamed of how much I liked “${star}”.`,
    ({ star }) => `This is for “${star}”, on condition that it never happens again.`,
  ],
  saying: [
    ({ star }) => `I shall wake at three and laugh about “${star}”.`,
    ({ star }) => `The rest was transport. “${star}” was the holiday.`,
    ({ star }) => `I tried to vote for somebody else, but “${star}” kept coming back.`,
  ],
  theme: [({ star }) => `You had me at “${star}”.`],
  sideways: [
    ({ star }) => `“${star}” took me a second, and it was a second well spent.`,
    ({ to }) => `Nobody else would have thought of “${to}” there.`,
  ],
  inJoke: [
    ({ star }) => `You have clearly met “${star}”.`,
    ({ from, to }) => `“${from}” and “${to}”: you can’t have one without the other.`,
    ({ star }) => `This is for “${star}”, caught to the life.`,
  ],
  mystery: [
    ({ from, to }) => `There is clearly history between “${from}” and “${to}”.`,
    ({ star }) => `I don’t get “${star}”, and I am buying the story with this token.`,
    ({ star }) => `Everyone else seems to know about “${star}”, so I am nodding.`,
  ],
  logic: [
    ({ from, to }) => `“${from}”, so “${to}”. You can’t argue with that.`,
    ({ to }) => `By “${to}” I had stopped looking for holes.`,
  ],
} satisfies Record<string, Praise[]>;

const voices: Record<PersonalityId, Partial<Record<keyof typeof anyone, Praise[]>>> = {
  plain: {
    logic: [
      ({ from, to }) => `“${from}”, “${to}”. At last, somebody sensible.`,
      ({ from, to }) => `You could run a bus route from “${from}” to “${to}”.`,
    ],
    pun: [
      ({ star }) => `I don’t hold with “${star}”, but I did laugh.`,
      ({ star }) => `I understood “${star}” first time, and I am rather proud.`,
    ],
    turn: [
      ({ star }) => `“${star}” does mean both. I can’t fault it.`,
      ({ star }) => `Two uses out of one “${star}”. That is just thrifty.`,
    ],
    saying: [({ star }) => `My mother used to say “${star}”, though never like that.`],
  },
  punster: {
    pun: [
      ({ star }) => `“${star}” is a crime, and I want to be an accessory.`,
      ({ star }) => `“${star}”! I wish I had said that, and I will.`,
      ({ from, to }) => `“${from}”, “${to}”: a sound argument.`,
      ({ star }) => `For “${star}”, a token of my appreciation.`,
    ],
    turn: [
      ({ star }) => `“${star}” swings both ways. It all hinges on that.`,
      ({ star }) => `“${star}” leads a double life, and I like both.`,
    ],
    saying: [({ star }) => `For “${star}”, I sing your phrases.`],
  },
  rambler: {
    turn: [
      ({ star }) => `“${star}”! I once went to Lisbon by a very similar mistake.`,
      ({ star }) => `I got quite lost at “${star}”, and I had a wonderful time.`,
    ],
    saying: [({ star }) => `I should like to retire to “${star}” and keep bees.`],
    pun: [({ star }) => `I shall tell “${star}” to my sister, and get it wrong.`],
    mystery: [({ from, to }) => `I had an aunt who went from “${from}” to “${to}”. We never knew why.`],
  },
  fan: {
    theme: [
      ({ star }) => `A cameo from “${star}”! I actually clapped.`,
      ({ from, to }) => `“${from}” meets “${to}”: I would watch six seasons of that.`,
      ({ star }) => `And the award goes to… “${star}”!`,
    ],
    turn: [({ star }) => `The plot twist at “${star}”! Five stars.`],
    pun: [({ star }) => `“${star}” is my new catchphrase.`],
    saying: [({ star }) => `“${star}” deserves its own spin-off.`],
  },
  scholar: {
    theme: [
      ({ star }) => `The reference to “${star}” was most apt.`,
      ({ from, to }) => `“${from}”, hence “${to}”. I shall be citing this.`,
      ({ star }) => `“${star}” lifts it to a first.`,
    ],
    turn: [({ star }) => `“${star}” is used in two senses, and I have a lecture on each.`],
    pun: [({ star }) => `“${star}” is the lowest form of wit, and thus its foundation.`],
    saying: [({ star }) => `Accepted for publication, on the strength of “${star}”.`],
    mystery: [({ star }) => `I shall need a grant to look into “${star}”.`],
  },
  paranoid: {
    theme: [
      ({ star }) => `You know about “${star}”? Not here. Meet me in the car park.`,
      ({ star }) => `“${star}”. Finally, someone says it out loud.`,
      ({ star }) => `I have had “${star}” on my corkboard for years.`,
    ],
    turn: [({ from, to }) => `Follow “${from}” and you get “${to}”. They hoped that nobody would.`],
    pun: [({ star }) => `“${star}”. Message received. You never got this token from me.`],
    saying: [({ star }) => `“${star}”. Hidden in plain sight, all these years.`],
    mystery: [({ star }) => `“${star}” makes no sense, which is how I know that it is true.`],
  },
};

export const VOTE_REASONS = {
  ...voices,
  anyone,
  general: 'That one convinced me.',
  grudging: [
    'It was a thin field.',
    'Somebody has to have it.',
    'No fireworks, but at least I knew where I was.',
    'I had heard all the other jokes before.',
    'It will never be a film, but it would stand up in court.',
    'I said some hard things. Take the token and we will say no more.',
    'The others tried too hard.',
    'Call it a vote for a quiet life.',
  ],
  paper: 'I can’t read paper, so I drew lots.',
};

import { withoutArticle } from '@shared/games/scorpion/headlines';
import { at } from '@shared/lists';
import { createRandom } from '@shared/random';
import type { News } from './briefs';

/** Somebody who sees every story, and can think of nothing but their work. All of this file is model-written. */
export interface Witness {
  name: string;
  trade: string;
  /** One of these is suggested for each remark. */
  topics: string[];
  /** Other words that show that a remark is about the trade. */
  jargon: string;
}

/** What a witness is asked to say: a sentence that is begun for them, about one of their topics. */
export interface Cue {
  witness: Omit<Witness, 'name'>;
  topic: string;
  /** Something else in the story, to bring in. */
  prop?: string;
  start: string;
}

const WITNESSES: Witness[] = (
  [
    [
      'Mrs Pask',
      'dentist',
      'teeth, floss, fillings, gums, check-up, sugar, braces, plaque',
      'tooth brush dental cavity mouth smile drill molar appointment',
    ],
    [
      'Mr Gribble',
      'traffic warden',
      'parking, ticket, clamp, permit, fine, meter, yellow line, tow truck',
      'park double zone towed vehicle space penalty',
    ],
    [
      'Canon Mudge',
      'vicar',
      'sermon, church roof, collection, choir, wedding, hymn, raffle, pew',
      'heaven pray sin soul Sunday service bless God forgive confess',
    ],
    [
      'Ms Vantage',
      'estate agent',
      'house prices, garden, bedrooms, view, mortgage, rent, loft, deposit',
      'house home property flat bed room sale neighbourhood',
    ],
    [
      'Mr Tuppence',
      'tax inspector',
      'receipts, tax, expenses, audit, form, refund, deadline, income',
      'pay declare deduct return claim owe money',
    ],
    [
      'Miss Crimp',
      'hairdresser',
      'fringe, perm, split ends, roots, shampoo, highlights, trim, wig',
      'hair cut dye blow-dry curl style salon comb',
    ],
    [
      'Mr Sprocket',
      'taxi driver',
      'fare, tip, traffic, airport, back seat, meter, luggage, short cut',
      'cab ride drive seat lift passenger',
    ],
    [
      'Mrs Thwaite',
      'head teacher',
      'detention, homework, uniform, assembly, parents, corridor, spelling, exam',
      'school class lesson teach lines grade test',
    ],
    [
      'Mr Sallow',
      'undertaker',
      'coffin, hearse, flowers, discount, booking, measurements, urn, headstone',
      'funeral bury grave cremate casket dead die',
    ],
    [
      'Ms Clause',
      'insurance agent',
      'policy, claim, premium, small print, excess, damage, cover, paperwork',
      'insure insurance liability accident risk',
    ],
    [
      'Mr Brawn',
      'personal trainer',
      'squats, protein, posture, warm-up, abs, gym, press-ups, calories',
      'exercise workout muscle stretch cardio fitness weights run',
    ],
    [
      'Mrs Dollop',
      'wedding planner',
      'cake, seating plan, confetti, bouquet, buffet, venue, speech, deposit',
      'wedding bride groom guest marry reception dress vows',
    ],
  ] as const
).map(([name, trade, topics, jargon]) => ({ name, trade, topics: topics.split(', '), jargon }));

export const described = ({ name, trade }: Witness): string =>
  `${name}, ${/^[aeiou]/.test(trade) ? 'an' : 'a'} ${trade}`;

/** Left to begin for itself, a small model only tells the news again. Each suits a singular or a plural. */
const STARTS = [
  'None of this would have happened if {x} had',
  'My advice to {x} is to',
  'I have warned {x} before about',
  'What worries me about {x} is',
  'I can offer {x}',
  'That is all very well, but {x} should',
  'I only hope that {x} remembered to',
  'I last saw {x} on Tuesday, about',
  'In my professional opinion, {x} could do with',
  'I will be sending {x} a bill for',
  'Say what you like about {x}, but',
  'I am afraid that {x} will have to',
];

const FIRST = [
  '{described} who was passing, said: {quote}',
  'The only witness was {described}. {quote}',
  '{described}, saw it all. {quote}',
  'First on the scene was {described}. {quote}',
];

const AGAIN = [
  'By coincidence, {who} was there too. {quote}',
  'The only witness was, once again, {who}. {quote}',
  'We tried to ask somebody else, but got {who}. {quote}',
  '{quote} That was {who}, whom nobody had asked.',
  '{who} arrived shortly before it happened. {quote}',
  '{quote} We are asked by {who} to say that this is not an advertisement.',
  'Readers have begged us to stop quoting {who}. {quote}',
  'A passer-by in a false moustache, believed to be {who}, said: {quote}',
  '{who} had run all the way from the last story. {quote}',
  '{quote} Yes, it is {who} again.',
  'An independent expert was sent for, and turned out to be {who}. {quote}',
  '{who} was found in a nearby hedge. {quote}',
  'A note was pushed under our door, in the handwriting of {who}: {quote}',
  'We changed our number, but {who} has the new one. {quote}',
  '{who} was already handing out business cards. {quote}',
  'A source who asked not to be named as {who} said: {quote}',
];

const LAST = [
  '{quote} Police would now like to know why {who} is always there.',
  '{quote} With that, {who} was escorted from the newspaper.',
  '{quote} It has since emerged that {who} owns this newspaper.',
  '{quote} From tomorrow, {who} has a column.',
  'The last word goes to {who}, who would not leave without it. {quote}',
];

/** One paper's running joke. Code carries it from story to story, and a model says what the witness says. */
export class Thread {
  readonly witness: Witness;
  private readonly frames: string[];
  private readonly ending: string;
  private readonly topics: string[];
  private readonly starts: string[];

  constructor(seed: number) {
    const random = createRandom(seed);
    this.witness = random.pick(WITNESSES);
    this.frames = [random.pick(FIRST), ...random.shuffled(AGAIN)];
    this.ending = random.pick(LAST);
    this.starts = random.shuffled(STARTS);
    this.topics = random.shuffled(this.witness.topics);
  }

  cue(turn: number, { stars, cast }: News): Cue {
    const inTurn = <T>(list: readonly T[]): T => at(list, turn % list.length);
    const star = inTurn(stars);
    const others = cast.filter((name) => name !== star);
    return {
      witness: this.witness,
      topic: inTurn(this.topics),
      ...(others.length > 0 && { prop: withoutArticle(inTurn(others)) }),
      start: inTurn(this.starts).replace('{x}', () => star),
    };
  }

  /** `earlier` is how often the witness has appeared. */
  framed(remark: string, earlier = 0, isLast = false): string {
    const { name, trade } = this.witness;
    const blanks: Record<string, string> = {
      described: described(this.witness),
      who: `${name} the ${trade}`,
      quote: `“${remark}”`,
    };
    const frame = isLast && earlier > 1 ? this.ending : at(this.frames, earlier % this.frames.length);
    return frame.replace(/\{(\w+)\}/g, (blank, key: string) => blanks[key] ?? blank);
  }
}

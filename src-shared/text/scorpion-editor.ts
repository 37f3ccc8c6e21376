const quoted = (words: string): string => `“${words}”`;

/** Why a headline does not read. Each takes the card at fault and the one before it. */
export const FAULTS = {
  stray: (card: string) => `${quoted(card)} has wandered in from another story.`,
  'pile-up': (card: string, before: string) =>
    `${quoted(before)} and ${quoted(card)} collide, with no verb to part them.`,
  agreement: (card: string, before: string) => `${quoted(card)} does not agree with ${quoted(before)}.`,
  article: (card: string, before: string) => `${quoted(`${before} ${card}`)} trips over its article.`,
  'no-subject': (card: string) => `Who ${quoted(card)}? We seem to have come in halfway.`,
  'no-object': (card: string) => `${quoted(card)} whom? The readers will want to know.`,
  'unwanted-object': (card: string) => `${quoted(card)} is not something that you can do to anyone.`,
  'run-on': (card: string) => `A second story breaks out at ${quoted(card)}.`,
  strained: (card: string) => `${quoted(card)} is doing a job that it was never trained for.`,
  dangling: (card: string) => `It stops dead at ${quoted(card)}. We await the rest.`,
};

/** Why a headline reads. */
export const MERITS = {
  single: 'One card is a topic, not yet a headline.',
  empty: 'There are no words here to edit.',
  action: (subject: string, verb: string, object: string) =>
    `${quoted(subject)} acts, ${quoted(object)} is on the receiving end, and ${quoted(verb)} is the news.`,
  event: (subject: string, verb: string) =>
    `${quoted(subject)} is the subject and ${quoted(verb)} the news. Nothing wasted.`,
  command: (verb: string) => `An order to the reader, with ${quoted(verb)} doing the shouting.`,
  topic: (topic: string, verb: string) =>
    `${quoted(topic)} sets the scene, and ${quoted(verb)} delivers the news.`,
  sourced: (source: string) => `A claim, with ${quoted(source)} to blame if it is wrong.`,
  twoActs: (first: string, second: string) =>
    `Two developments, ${quoted(first)} and ${quoted(second)}, for the price of one.`,
  placed: (subject: string, preposition: string, rest: string) =>
    `No verb, but ${quoted(preposition)} ties ${quoted(subject)} to ${quoted(rest)}.`,
  label: (head: string) => `A label, with ${quoted(head)} as the story. A verb would make it news.`,
  unusual: 'It parses, but no newsroom would put the words in that order.',
  punctuated: (text: string) => `Read it as ${quoted(text)}.`,
};

export const HINTS = {
  opening: (card: string) => `${quoted(card)} leaves plenty of room to build on.`,
  makes: (headlines: string[], reason: string) =>
    `It makes ${headlines.map(quoted).join(' and ')}. ${reason}`,
  then: (card: string) => `That leaves a good place for ${quoted(card)}.`,
};

/** From the best down: the lowest team score that earns each grade. */
export const GRADES = [
  {
    from: 85,
    grade: 'Stop the presses',
    remarks: [
      'I have edited this paper for forty years, and I have never believed so much of it.',
      'Not a word of it is true and not a comma is out of place. Drinks are on me.',
    ],
  },
  {
    from: 72,
    grade: 'Front page',
    remarks: [
      'A fine edition. The lawyers have gone pale, which is how I know.',
      'This will sell, and the corrections will sell tomorrow’s.',
    ],
  },
  {
    from: 58,
    grade: 'Fit to print',
    remarks: [
      'Solid work. I understood most of it and regret only some.',
      'It will do. The readers mostly buy us for the crossword.',
    ],
  },
  {
    from: 42,
    grade: 'Page nineteen',
    remarks: [
      'There is a newspaper in here somewhere, calling faintly for help.',
      'Run it small, next to the tide tables.',
    ],
  },
  {
    from: 25,
    grade: 'Chip paper',
    remarks: ['I recognise all of these words, and that is what hurts.', 'It is at least absorbent.'],
  },
  {
    from: 0,
    grade: 'Spiked',
    remarks: [
      'Did somebody drop the type on the stairs?',
      'I have passed this to the puzzles desk, who have passed it to the police.',
    ],
  },
];

export const VERDICTS = {
  lead: (headline: string) => `We lead with ${quoted(headline)}.`,
  worst: (headline: string) => `Whoever wrote ${quoted(headline)}: my office, please.`,
  blank: { grade: 'Blank page', verdict: 'There is nothing to print yet.' },
};

export const EDITOR_REFUSALS = {
  blankCard: 'A card needs some text',
  unknownBot: (id: string) => `Crazy the Scorpion has no bot called ${quoted(id)}.`,
  notDue: 'This seat has nothing to do.',
};

const quoted = (words: string): string => `“${words}”`;

/** Why a headline does not read. Each takes the card at fault and the one before it. */
export const FAULTS = {
  stray: (card: string) => `${quoted(card)} has wandered in from another story.`,
  'pile-up': (card: string, before: string) =>
    `${quoted(before)} and ${quoted(card)} collide, with no verb to part them.`,
  agreement: (card: string, before: string) => `${quoted(card)} does not agree with ${quoted(before)}.`,
  article: (card: string, before: string) => `${quoted(`${before} ${card}`)} trips over its article.`,
  'no-subject': (card: string) => `Nobody owns up to ${quoted(card)}: we have come in halfway.`,
  'no-object': (card: string) => `${quoted(card)} needs a victim, and the readers want a name.`,
  'unwanted-object': (card: string) => `${quoted(card)} is not something that you can do to anyone.`,
  'run-on': (card: string) => `A second story breaks out at ${quoted(card)}.`,
  strained: (card: string) => `${quoted(card)} is doing a job that it was never trained for.`,
  dangling: (card: string) => `It stops dead at ${quoted(card)}, and we await the rest.`,
};

/** Why a headline reads. Each is a choice of remarks, so that a column of them does not repeat itself. */
export const MERITS = {
  action: (subject: string, verb: string, object: string) => [
    `${quoted(subject)} did it and ${quoted(object)} got it: that’s news.`,
    `A culprit, a victim and ${quoted(verb)} in between.`,
    `${quoted(verb)} is a proper verb, and it has a target.`,
    `Clear who did what, and hard luck on ${quoted(object)}.`,
    'Subject, verb, object: I could weep.',
    `We can pin this one on ${quoted(subject)}.`,
  ],
  event: (subject: string, verb: string) => [
    `${quoted(subject)} is the who and ${quoted(verb)} the what.`,
    `${quoted(verb)} says it all.`,
    `Something has happened to ${quoted(subject)}, and we say what.`,
  ],
  command: (verb: string) => [
    `An order to the reader, with ${quoted(verb)} doing the shouting.`,
    `${quoted(verb)} makes it a campaign, and I like a campaign.`,
  ],
  topic: (topic: string, verb: string) => [
    `${quoted(topic)} sets the scene and ${quoted(verb)} delivers.`,
    `Hook them with ${quoted(topic)}, hit them with ${quoted(verb)}.`,
    'Topic first, then the news: old school.',
  ],
  sourced: (source: string) => [
    `A claim, with ${quoted(source)} to blame if it is wrong.`,
    `Sourced to ${quoted(source)}, so nobody can sue us.`,
  ],
  twoActs: (first: string, second: string) => [
    `${quoted(first)} and ${quoted(second)}: two stories for the price of one.`,
    `First ${quoted(first)}, then ${quoted(second)}: a busy day.`,
    'Two verbs, and both earn their keep.',
  ],
  placed: (subject: string, preposition: string, rest: string) => [
    `No verb, but ${quoted(preposition)} holds it together.`,
    `It ties ${quoted(subject)} to ${quoted(rest)}, and lets them wonder.`,
    `${quoted(preposition)} does a verb’s work on half the pay.`,
  ],
  feature: (preposition: string) => [
    `Opening on ${quoted(preposition)} makes it one for the Sunday magazine.`,
  ],
  label: (head: string) => [
    `A label for ${quoted(head)}; a verb would make it news.`,
    `${quoted(head)} is the story, but what does it do?`,
    'It names the story without telling it, which will do for now.',
  ],
};

export const REMARKS = {
  single: 'One card is a topic, not yet a headline.',
  empty: 'There are no words here to edit.',
  unusual: 'It parses, but no newsroom would put it like that.',
  punctuated: (text: string) => `Read it as ${quoted(text)}.`,
};

export const HINTS = {
  opening: (card: string) => `${quoted(card)} leaves plenty of room to build on.`,
  then: (card: string) => `It also leaves a place for ${quoted(card)}.`,
};

/** From the best down: the lowest team score that earns each grade. */
export const GRADES = [
  {
    from: 85,
    grade: 'Stop the presses',
    remarks: [
      'I have edited this paper for forty years, and I have never believed so much of it.',
      'Clear a shelf for the awards, and another for the writs.',
      'Not a word of it is true and not a comma is out of place. Drinks are on me.',
    ],
  },
  {
    from: 72,
    grade: 'Front page',
    remarks: [
      'I have framed it, and so, I expect, will the prosecution.',
      'Sharp, confident and wrong in every particular. Journalism!',
      'A fine edition. The lawyers have gone pale, which is how I know.',
      'This will sell, and the corrections will sell tomorrow’s.',
    ],
  },
  {
    from: 58,
    grade: 'Fit to print',
    remarks: [
      'Half of it sings, and the other half hums along.',
      'I have printed worse, though I was younger and it was dark.',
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

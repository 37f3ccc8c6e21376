const quoted = (words: string): string => `“${words}”`;

export const HINTS = {
  opening: (card: string) => `${quoted(card)} leaves plenty of room to build on.`,
  patience: (card: string) => `It is no headline yet, but ${quoted(card)} does the square most good here.`,
  then: (card: string) => `It also leaves a place for ${quoted(card)}.`,
};

/** From the best down: the lowest team score that earns each grade. */
export const GRADES = [
  {
    from: 92,
    grade: 'Stop the presses',
    remarks: [
      'I have edited this paper for forty years, and I have never believed so much of it.',
      'Clear a shelf for the awards, and another for the writs.',
      'Not a word of it is true and not a comma is out of place. Drinks are on me.',
    ],
  },
  {
    from: 78,
    grade: 'Front page',
    remarks: [
      'I have framed it, and so, I expect, will the prosecution.',
      'Sharp, confident and wrong in every particular. Journalism!',
      'A fine edition. The lawyers have gone pale, which is how I know.',
      'This will sell, and the corrections will sell tomorrow’s.',
    ],
  },
  {
    from: 60,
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
  overruled: (headline: string) => `I would have led with ${quoted(headline)}, but the room has spoken.`,
  lead: (headline: string) => `We lead with ${quoted(headline)}.`,
  worst: (headline: string) => `Whoever wrote ${quoted(headline)}: my office, please.`,
  blank: { grade: 'Blank page', verdict: 'There is nothing to print yet.' },
};

/** A local model's marks. */
export const OPINIONS = {
  gives: (stars: number) => `The model gives it ${stars} out of 5.`,
  rescued: (stars: number) => `The model follows it better than I did, and gives it ${stars} out of 5.`,
  spiked: (stars: number) => `The model cannot follow it, and gives it ${stars} out of 5.`,
};

export const EDITOR_REFUSALS = {
  blankCard: 'A card needs some text',
  unknownBot: (id: string) => `Crazy the Scorpion has no bot called ${quoted(id)}.`,
  notDue: 'This seat has nothing to do.',
};

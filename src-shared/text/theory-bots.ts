export const THEORY_BOT_TEXT = {
  default: { name: 'Anyone', blurb: 'Takes on one of the personalities, by seat.' },
  random: { name: 'Random', blurb: 'Legal lists of unrelated words, and votes by chance.' },
  plain: {
    name: 'Plain Jane',
    twin: 'Average Joe',
    blurb: 'Says the first thing that comes to mind, and gets there.',
  },
  punster: { name: 'Pun Gent', twin: 'Miss Hearing', blurb: 'Goes by ear. No homophone is safe.' },
  rambler: {
    name: 'Rambling Rose',
    twin: 'Scenic Ruth',
    blurb: 'Takes the scenic route, and does as she pleases.',
  },
  fan: {
    name: 'Couch Potato',
    twin: 'Rerun Rita',
    blurb: 'Has seen every film, and everything reminds him of one.',
  },
  scholar: { name: 'Dr Footnote', twin: 'Prof Ibid', blurb: 'Travels by way of myth, history and science.' },
  paranoid: {
    name: 'Tinfoil Ted',
    twin: 'Agent Hush',
    blurb: 'Finds spies, codes and cover-ups behind every word.',
  },
};

export const NUDGE_TEXT = {
  start: (keyword: string) => `Start with “${keyword}”.`,
  step: (from: string, word: string, toward: string) =>
    `From “${from}”, try “${word}”. It leads toward “${toward}”.`,
  arrive: (from: string, toward: string) => `From “${from}” you can go straight to “${toward}”.`,
  done: 'Your list already goes all the way.',
  idle: 'There is no list to write just now.',
};

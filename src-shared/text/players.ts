const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en-GB')} ${noun}${number === 1 ? '' : 's'}`;

export const playersText = {
  title: 'Players',
  intro: 'Each player has their own rating, record and daily challenges.',
  button: (name: string) => `Playing as ${name}. Change player`,
  playing: 'Playing now',
  playAs: 'Play as this player',
  add: 'Add a player',
  edit: (name: string) => `Change the name or face of ${name}`,
  editTitle: 'Name and face',
  name: 'Name',
  save: 'Save',
  export: (name: string) => `Export ${name} to a file`,
  fileName: (name: string) => `${name}.spareprofile`,
  open: 'Open a profile file…',
  opening: 'Opening the file…',
  tooLarge: (file: string) => `${file} is over 100 MB, which no profile is, so it was not opened.`,
  opened: (name: string, added: number, known: number) =>
    added + known === 0
      ? `${name} is here.`
      : `${name} is here, with ${count(added, 'new game')}${known > 0 ? ` and ${known} that this computer had already` : ''}.`,
  unread: (lines: number) =>
    `The file is damaged or cut short, and ${count(lines, 'item')} in it could not be read. Export it again to bring the rest.`,
  remove: (name: string) => `Remove ${name}`,
  removeQuestion: (name: string) => `Remove ${name}?`,
  removeNote:
    'Their games stay in History. Their rating, puzzles, lessons and streaks go, unless you export the profile first.',
  seatBlurb: 'The game goes on this player’s record.',
  you: 'You',
};

export const storageText = {
  noSuchTable: 'That game is no longer saved here.',
  locked: 'That game is open in another Spare Seat. Leave it there first.',
  diskFull: 'The disk is full, so that was not saved. Free some space and try again.',
  readOnly: (path: string) => `Spare Seat may not write to ${path}, so that was not saved.`,
  failed: (cause: string) => `The disk refused: ${cause}`,
  newer: (file: string) => `${file} is from a newer Spare Seat, and was left alone. Update to open it.`,
  unknownGame: (file: string, game: string) =>
    `${file} is a game of “${game}”, which this Spare Seat does not have. It was left alone.`,
  changedElsewhere: 'Another Spare Seat has played on in this game. Leave the table and open it again.',
  lineTooLong: (file: string, line: number) =>
    `Line ${line} of ${file} is larger than any game writes, so the file was not opened.`,
  cardTooLong: (file: string, limit: number) =>
    `${file} has a card of more than ${limit} characters, so it was not opened.`,
  impossibleDate: (file: string) => `${file} has an impossible date, so it was not opened.`,
  notAGame: (file: string) => `${file} is not a Spare Seat game, or its first line is damaged.`,
  damagedLine: (file: string, line: number) => `Line ${line} of ${file} is damaged.`,
  impossibleEntry: (file: string, entry: number) =>
    `Move ${entry} in ${file} breaks the rules, so the file was not opened.`,
  busy: 'Another Spare Seat is saving just now. Try again.',
  dataFolder: 'its data folder',
  setAside: (file: string, copy: string) => `${file} was damaged. It is kept as ${copy}.`,
};

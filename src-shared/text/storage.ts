export const storageText = {
  noSuchTable: 'That game is no longer saved here.',
  locked: 'That game is open in another Spare Seat. Leave it there first.',
  diskFull: 'The disk is full, so that was not saved. Free some space and try again.',
  readOnly: (path: string) => `Spare Seat may not write to ${path}, so that was not saved.`,
  failed: (cause: string) => `The disk refused: ${cause}`,
  newer: (file: string) => `${file} is from a newer Spare Seat, and was left alone. Update to open it.`,
  damaged: (file: string) => `${file} is damaged and cannot be opened.`,
  setAside: (file: string, copy: string) => `${file} was damaged. It is kept as ${copy}.`,
};

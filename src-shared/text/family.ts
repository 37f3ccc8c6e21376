export const familyText = {
  setting: 'Family setting',
  hint: 'Deals only cards that a child of eight knows, and asks for another word in place of a rude one.',
  rudeWord: (word: string) =>
    `This is a family game, so let’s keep “${word}” out of it. Change that word and try again. Nobody else has seen it.`,
  rudeName: 'This is a family game, and that name could be taken the wrong way. Would a nickname do?',
  tooFewCards: (kind: string, have: number, need: number) =>
    `This table needs ${need} ${kind} cards, and the family setting leaves ${have}. Try a shorter game.`,
};

export const hideText = {
  open: 'Hide a line or a name',
  note: 'One press takes it off every screen, and out of the log and the saved game.',
  lines: 'Lines, latest first',
  noLines: 'Nothing has been played that could be hidden.',
  names: 'Names',
  hide: (what: string) => `Hide “${what}”`,
  hideName: (name: string) => `Hide the name ${name}`,
  lineHidden: 'That line is hidden.',
  nameHidden: (alias: string) => `That guest is now called ${alias}.`,
  undo: 'Undo',
  alias: (number: number) => `Guest ${number}`,
  hideCode: 'Hide the code',
  showCode: 'Show the code',
  codeHidden: 'The room code is hidden.',
  notSaid: 'That line is no longer on the table.',
  nothingToUndo: 'There is nothing left to bring back.',
  cannotRewrite: 'The game would not hold together without that, so it was left as it is.',
};

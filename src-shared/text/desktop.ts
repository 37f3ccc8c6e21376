export const menuText = {
  game: '&Game',
  home: 'Home',
  history: 'History',
  decks: 'Decks',
  undo: 'Take Back a Move',
  settings: 'Settings…',
  view: '&View',
  help: '&Help',
  rules: 'Rules',
  about: 'About Spare Seat',
};

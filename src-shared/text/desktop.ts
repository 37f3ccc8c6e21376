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

export const frozenText = {
  message: 'The window has stopped responding.',
  detail: 'Your games are saved. Reloading brings you back to the same position.',
  reload: 'Reload',
  wait: 'Wait',
};

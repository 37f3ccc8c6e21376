import type { Reaction } from '../audience';

export const reactionNames: Record<Reaction, string> = {
  laugh: 'Laugh',
  love: 'Love it',
  gasp: 'Gasp',
  doubt: 'Doubt it',
  groan: 'Groan',
  bravo: 'Bravo',
};

export const audienceText = {
  closed: 'That vote has closed.',
  watchersOnly: 'That vote is for those who are watching.',
  noSuchChoice: 'That is not one of the choices.',
};

/** A question mark follows a rating that is not yet sure. */
export const ratingLabel = (rating: number, provisional: boolean): string =>
  `${rating}${provisional ? '?' : ''}`;

export const changeLabel = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);

export const ratingText = {
  rated: 'Rated',
  unrated: 'Unrated',
  resigned: 'Counted as a loss',
  rulesTitle: 'How games are rated',
  rules: [
    'A game of Generals is rated when you play one bot of the ladder under the published rules. The rating allows for who starts.',
    'Until your first turn you can leave or ask for a hint at no cost, and the game is then not rated.',
    'After it, a hint, an undo, handing over a seat or discarding the game counts as a loss. You can still play on, as practice.',
    'You can close the app and continue any day. But if you begin another rated game, the unfinished one counts as lost until you finish it.',
    'A question mark follows your rating until there are enough games to be sure of it.',
  ],
  switch: 'Rated game',
  switchHint: 'Turn it off for free hints and undos.',
  switchNotOffered: 'Only one player against one bot, without house rules, is rated.',
  waiting: (bot: string) =>
    `Your game against ${bot} is unfinished. From your first turn here it counts as lost, until you go back and finish it.`,

  ratedAt: (rating: string) => `Rated ${rating}`,
  yourRating: 'Your rating',
  asLoss: 'This game counted as a loss when it became practice.',

  hintQuestion: 'Give up this rated game for a hint?',
  undoQuestion: 'Give up this rated game to take back a move?',
  cost: (from: number, to: number) =>
    `It counts as a loss, which takes your rating from ${from} to ${to}. You then play on as practice, with all the hints and undos you like.`,
  earlyQuestion: 'Play this game as practice?',
  earlyCost:
    'Before your first turn that costs no points. The game is then not rated, and a win does not count on the ladder.',
  seatCost: 'This game is rated. Giving up your seat, or the bot’s, counts as a loss.',
  takeHint: 'Take the hint',
  takeBack: 'Take it back',
  playOn: 'Keep playing',
  declined: 'You took no hint, and the game is still rated.',
  discardCost: (game: string, from: number, to: number) =>
    `${game}. It is rated, so discarding it counts as a loss, and takes the rating from ${from} to ${to}.`,
  discardKeeps: (game: string) => `${game}. It is rated, and its result stays in the rating.`,

  practiceQuestion: 'Go back this far?',
  practiceCost:
    'Mending your last card is free. Going further back, now that you have seen the next cards, makes this square practice, and its score will not count.',
};

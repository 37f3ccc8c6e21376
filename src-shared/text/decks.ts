export const deckText = {
  tooSmall: (kind: string, have: number, need: number) =>
    `This table needs ${need} ${kind} cards, and the chosen decks have ${have}.`,
};

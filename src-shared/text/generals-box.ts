/** What the home screen says about the game. */
export const GENERALS_BOX = {
  title: 'Generals',
  tagline: 'Take a card, give a card, and win three of the four fronts.',
  facts: 'A card duel · 10 minutes',
  credit: 'By Dan Lewis (Now I Know, 2021).',
};

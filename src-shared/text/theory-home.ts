export const theoryHomeText = {
  title: 'Crazy Theory',
  tagline: 'Prove, one word at a time, that the pigeons did it.',
  facts: 'A party game of word chains · 25 minutes',
  credit:
    'By Christian Rubiella and Fabrice Andrivon, published by Le Droit de Perdre. Spare Seat is not affiliated with them.',
  /** The notes pinned up on the box. */
  cover: ['Toast', 'Butter', 'Butterfly', 'Wings', 'Pigeons'],
  guilty: 'Guilty',
};

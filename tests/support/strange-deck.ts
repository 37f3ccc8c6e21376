/** Cards that the graph lacks, on which a model always has something to add. */
export const STRANGERS = [
  'Takoyaki',
  'Ceilidh',
  'Zumba',
  'Kombucha',
  'Pachinko',
  'Burrata',
  'Onsen',
  'Limoncello',
];

/** For `decks.create`: accomplices for four rounds. */
export const STRANGE_DECK = {
  name: 'Strangers',
  cards: STRANGERS.map((text, card) => ({ id: `c${card}`, kind: 'accomplice' as const, cells: [text] })),
};

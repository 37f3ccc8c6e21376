import { tableText } from './table';

export const aboutText = {
  title: 'Crazy the Scorpion',
  tagline: 'Build a square of absurd headlines together, then print the paper.',
  facts: 'A cooperative word game · 20 minutes',
  credit: 'By Leonard Richardson and Beth Lerman (2012).',
};

export const coverText = {
  banner: 'Hold the front page',
  clippings: ['Devoted', 'Gopher', 'Scam', 'A Llama', 'Sues', 'The Moon'],
};

export const optionsText = {
  size: 'Square',
  sizes: {
    3: 'Six headlines in five turns. This size is our own.',
    4: 'Eight headlines in eight turns. This size is our own.',
    5: 'Ten headlines, as published.',
    6: 'Twelve headlines, as published.',
  },
  suggestions: {
    checkerboard: {
      label: 'Keep the checkerboard',
      kept: 'Headline words and trivia answers always alternate.',
      breakable: 'Two of a kind may touch, after a nudge.',
    },
    permanence: {
      label: 'Played cards stay put',
      kept: 'No moving, renaming or removing.',
      breakable: 'On your turn you may move, rename or remove cards.',
    },
    sense: {
      label: 'Headlines must make sense',
      kept: 'When challenged, tell the story or take the card back.',
      breakable: 'Stories are on request, and “no comment” will do.',
    },
  },
};

/** In a picture's rows, a card that starts with * is a headline word. */
export const rulesText = {
  sections: [
    {
      title: 'One team, one front page',
      body: 'Together you fill a 5×5 square of cards, or a 6×6 one; the quicker 3×3 and 4×4 are our own additions. Every row and every column has to read as a newspaper headline. Nobody loses: you are playing for the best paper.',
      picture: [
        ['*Angry', 'Mozart', '*Bans'],
        ['A walrus', '*Marries', 'Cheese'],
      ],
      caption: 'Across: “Angry Mozart Bans”. Down: “Bans Cheese”.',
    },
    {
      title: 'Your turn: two cards',
      body: 'You draw a red headline word and a trivia card, and lay both, in either order. A trivia card has up to six answers: pick one, and that is its name from then on. Each card must share an edge with one already down.',
      picture: [['A walrus', '*Marries']],
      caption: 'Two cards in a line are already a headline.',
    },
    {
      title: 'The square floats',
      body: 'There is no board to begin with. Grow in any direction, as long as all the cards would still fit in the square. The game ends the moment it is full, even halfway through a turn.',
      picture: [
        ['', '*Secret', ''],
        ['*Missing', 'A trombone', '*Wins'],
      ],
      caption: 'The edges are settled only once a line is full length.',
    },
    {
      title: 'Punctuate, and tell stories',
      body: 'Pick any headline to add a colon, comma, hyphen or possessive, to leave out “a” or “the”, or to ask what on earth happened. Whoever laid its latest card tells the story, aloud or typed. Typed stories go on the front page.',
      picture: [['Mozart', '*Scandal', 'A walrus']],
      caption: '“Mozart’s Scandal: A Walrus”',
    },
  ],
  suggestionsTitle: 'Three suggestions',
  suggestionsNote: 'Each is kept unless you switch it off when you set up the table.',
  suggestions: [
    'Red and white cards alternate, like a checkerboard. Sometimes that decides which of your two cards goes first.',
    'A card that has been played is not moved, renamed or removed.',
    'Every headline makes some kind of sense. Challenge a new one, and its author tells its story or takes the card back.',
  ],
  editorTitle: 'The editor',
  editor:
    'The editor rates each headline, puts a “?” on places that would spoil a line, gives hints when asked and scores the finished paper, but never stops a move. Sense is the table’s call.',
  keysTitle: 'Keys',
  keys: [
    ['1 to 6', 'Pick an answer'],
    ['0', 'Pick the headline word'],
    ['Arrows', 'Move between lit places'],
    ['Enter', 'Place the card'],
    ['H', 'Ask for a hint'],
    ['Esc', 'Put the card down'],
  ],
};

export const tutorialText = {
  first: {
    title: 'Welcome to the newsroom',
    body: 'Together, you make every row and column a silly headline. Put the red word on the lit place.',
  },
  naming: {
    title: 'Make a headline',
    body: 'You lay two cards a turn. Pick any answer, then a lit place. Headlines read across and down.',
  },
  checkerboard: {
    title: 'Red, white, red',
    body: 'You and your partner alternate the two kinds of card to fill a 5×5 square. The editor rates each line.',
  },
  stories: {
    title: 'Get the story',
    body: 'Under Headlines, challenge one of your partner’s to hear its story. Pick any headline to punctuate it.',
  },
  onwards: {
    title: tableText.lessonOver,
    body: 'Fill the square, and your ten headlines go to press as a front page that you can keep.',
  },
};

import { tableText } from './table';

export const HOUSE_RULES = [
  {
    key: 'fairStart',
    name: 'Fair Start',
    about: 'The starter is settled first, and must keep the lowest of their three draft cards.',
  },
  {
    key: 'airdrop',
    name: 'Airdrop',
    about: 'The Paratrooper replaces the take or the give of an ordinary turn.',
  },
  {
    key: 'lastStand',
    name: 'Last Stand',
    about: 'A winning lead must survive one reply.',
  },
] as const;

export const TABLE_SIZES: Record<number, { name: string; about: string }> = {
  3: {
    name: 'Three players',
    about: 'Give to either rival, keep at most two soldiers a suit, and lead everyone in two suits to win.',
  },
  4: {
    name: 'Two against two',
    about:
      'The first and third seats share their armies, as do the second and fourth. Each has a Paratrooper.',
  },
};

export const OPTIONS = {
  hints: 'Hints',
  hintsAbout: 'The coach suggests a turn when asked. Asking marks the game as practice.',
  starter: 'Who starts',
  byChance: 'Leave it to the cards',
};

export const RULES = {
  goal: {
    title: 'Lead in three suits',
    body: 'Each suit is a front. The moment you have the stronger army on three of the four, you win.',
  },
  army: {
    title: 'An army needs a general and a soldier',
    body: 'Jacks, queens and kings are generals. Number cards are soldiers, and an ace is one soldier. Only soldiers count towards size; when sizes match, king beats queen and queen beats jack.',
    bigger: '11 beats 9',
    tied: '11 each: the king wins',
    leaderless: 'No general, no army: 1 beats 10',
  },
  turn: {
    title: 'Take one, give one',
    body: 'On your turn, move one of the five Boot Camp cards to your side and another to your opponent’s. The two New Recruits fill the gaps, so you always know what your opponent will choose from. You may not pass, and a gift can hand them the game.',
    take: 'Take',
    give: 'Give',
  },
  limits: {
    title: 'Three soldiers and one general a suit',
    body: 'When a card takes an army past either limit, the player who placed it discards one card of that kind, even from the opponent’s army. Give a small card to a full army, and you can throw out its largest.',
    caption: 'Give the 2, discard the 10',
  },
  paratrooper: {
    title: 'One secret card',
    body: 'Before play, you keep one of three cards face down. Once in the game you may drop this Paratrooper on either side. That is your whole turn: Boot Camp stays as it is.',
  },
  details: {
    title: 'Details',
    items: [
      'The first card dealt to Boot Camp picks the starter: black for the first seat, red for the second.',
      'Leads are judged after the discards, for both players.',
      'Anyone may look through the discards. They become the new deck when it runs out.',
      'After 200 turns the game is a draw.',
    ],
  },
  houseRules: 'House rules, which are ours and optional',
  controls: {
    title: 'Controls',
    body: 'Click a card to take it and another to give it, or drag them to either side.',
    keys: [
      ['1 – 5', 'Choose a Boot Camp card'],
      ['6', 'Peek at or play the Paratrooper'],
      ['← → Enter', 'Preview, then choose'],
      ['Backspace', 'Take back'],
      ['H', 'Hint'],
      ['D', 'Look through the discards'],
    ],
  },
};

export const TUTORIAL = {
  draft: {
    title: 'Win three of the four suits',
    body: 'First, your secret weapon. A general is a good choice.',
  },
  take: {
    title: 'Build an army',
    body: 'An army is a general (J, Q or K) plus number cards of that suit. Take a card from Boot Camp.',
  },
  give: {
    title: 'Every turn has a gift',
    body: 'Your opponent gets a card too. Give one that helps them least.',
  },
  fronts: {
    title: 'Read the fronts',
    body: 'Each banner points at the larger army. Numbers add up, but need a general. The higher general wins a tie.',
  },
  limits: {
    title: 'Gifts can hurt',
    body: 'A suit holds one general and three numbers. Overfill your opponent’s, and you choose what they lose.',
  },
  paratrooper: {
    title: 'Save the Paratrooper',
    body: 'Once a game, drop your secret card on either side instead of a turn.',
  },
  discard: {
    title: 'You choose the discard',
    body: 'Throw out your own weakest card, or your opponent’s strongest.',
  },
  finish: {
    title: tableText.lessonOver,
    body: 'Lead three suits at once to win. Watch the New Recruits: they fill the gaps that you leave.',
  },
};

const quoted = (text: string): string => `“${text}”`;
const making = (headlines: readonly string[]): string =>
  headlines.length === 0 ? '' : `, making ${headlines.map(quoted).join(' and ')}`;

/** By refusal code. */
export const scorpionRefusals = {
  'too-few-cards':
    'The decks are too small for this square: it takes 5 of each kind for 3×3, 8 for 4×4, 13 for 5×5 and 18 for 6×6.',
  'game-over': 'The square is full, so no card can change.',
  'not-your-turn': 'It is not your turn to play a card.',
  'story-pending': 'The table is waiting for a story.',
  'not-in-hand': 'That card is not in your hand.',
  'not-on-grid': 'That card is not on the table.',
  unnamed: 'Choose one of the trivia card’s answers as its name.',
  'no-such-answer': 'That card has no such answer.',
  occupied: 'There is a card there already.',
  detached: 'A card must share an edge with another card.',
  outside: 'The cards would no longer fit in the square.',
  checkerboard: 'Headline words and trivia answers must alternate, like a checkerboard.',
  permanent: 'At this table, a card stays as it was played.',
  unchanged: 'That would change nothing.',
  disconnected: 'That would split the cards into two groups.',
  'no-such-headline': 'That headline is no longer on the table.',
  'wrong-marks':
    'A headline takes one mark, or none, between each two cards, and keeps or drops each card’s article.',
  'not-set-up': 'A card can finish only a headline that holds a partner’s card.',
  'already-told': 'That headline has its story already.',
  'not-author': 'Only the player who placed a headline’s latest card tells its story.',
  'empty-story': 'Write a few words, or tell the story aloud when you are asked.',
  'not-asked': 'Nobody has asked you for a story.',
  'too-late': 'That card can no longer be taken back, so the headline needs its story.',
  'story-owed': 'At this table, every headline must have a story when asked.',
  'no-hint': 'Hints are for the player who is placing a card.',
  unfinished: 'The editor gives a verdict once the square is full.',
};

export const scorpionLog = {
  opened: (size: number) => `The newsroom opens, with a ${size}×${size} square to fill.`,
  placed: (name: string, card: string, headlines: string[]) =>
    `${name} plays ${quoted(card)}${making(headlines)}.`,
  moved: (name: string, card: string, headlines: string[]) =>
    `${name} moves ${quoted(card)}${making(headlines)}.`,
  renamed: (name: string, card: string, headlines: string[]) =>
    `${name} renames a card ${quoted(card)}${making(headlines)}.`,
  removed: (name: string, card: string) => `${name} puts ${quoted(card)} under the stock.`,
  tookBack: (name: string, card: string) => `${name} takes back ${quoted(card)}.`,
  setAside: (name: string) => `${name} has a card that fits nowhere, and it goes under the stock.`,
  assisted: (name: string, partner: string, headline: string) =>
    `${name} finishes what ${partner} set up: ${quoted(headline)}.`,
  punctuated: (name: string, headline: string) => `${name} punctuates: ${quoted(headline)}.`,
  asked: (name: string, headline: string) => `${name} asks for the story behind ${quoted(headline)}.`,
  declined: (name: string, headline: string) => `${name} lets ${quoted(headline)} stand without a story.`,
  toldAloud: (name: string, headline: string) => `${name} tells the story of ${quoted(headline)} aloud.`,
  told: (name: string, headline: string, story: string) => `${name} on ${quoted(headline)}: ${story}`,
  finished: 'The square is full. The paper goes to press!',
};

import type { Direction, Mark } from '../games/scorpion/constants';
import type { Writing } from '../model-work';

const quoted = (text: string): string => `“${text}”`;

export const boardText = {
  staff: 'Players',
  label: 'The square',
  progress: (cards: number, size: number) => `${cards} of ${size * size} cards`,
  start: 'Start here',
  first: 'The first place',
  beside: {
    left: (card: string) => `Left of ${card}`,
    right: (card: string) => `Right of ${card}`,
    above: (card: string) => `Above ${card}`,
    below: (card: string) => `Below ${card}`,
  },
  makes: (headlines: string[]) => `makes ${headlines.map(quoted).join(' and ')}`,
  breaks: 'breaks the checkerboard',
  dooms: 'may leave a line that cannot read',
  card: (text: string, row: number, column: number) => `${text}, row ${row}, column ${column}`,
  laidBy: (name: string) => `Laid by ${name}`,
  rework: (card: string) => `Rework ${card}`,
};

export const handText = {
  yours: 'Your cards',
  theirs: (name: string) => `${name}’s cards`,
  headline: 'Headline word',
  trivia: 'Trivia card',
  pickOne: 'Trivia card · pick one answer',
  played: 'Played',
  blocked: 'No place for it yet',
  hint: 'Hint',
  reworking: 'Cards usually stay put. Is it funnier this way?',
  rename: 'Pick a new name',
  remove: 'Remove',
  cancel: 'Leave it',
};

export const bannerText = {
  yourTurn: 'Your turn',
  turnOf: (name: string) => `${name}’s turn`,
  start: 'Lay either card to start the square.',
  place: (card: string) => `Put ${quoted(card)} on a lit place.`,
  placeOrSwitch: (card: string) => `Put ${quoted(card)} on a lit place, or pick an answer.`,
  pickAnswer: 'Pick an answer, then a lit place.',
  pickAnswerForPlace: 'Now pick an answer for that place.',
  confirm: 'Like it? Place the card, or try another.',
  move: (card: string) => `Move, rename or remove ${quoted(card)}.`,
  watching: 'Pick any headline to punctuate it or hear its story.',
  spectating: 'The square fills one card at a time.',
  storyOwed: 'The table wants a story',
  storyFrom: (name: string) => `Over to ${name}`,
  storyAsked: (name: string) => `${name} asked for the story behind a headline.`,
  answer: 'Answer',
  finished: 'The square is full',
  printing: 'The paper has gone to press.',
};

export const galleyText = {
  title: 'Headlines',
  empty: 'Any two cards side by side make a headline. They appear here as they form.',
  direction: { across: 'Across', down: 'Down' } satisfies Record<Direction, string>,
  ask: 'Story?',
  askFor: (headline: string) => `Story? Ask about ${headline}`,
  challenge: 'Challenge',
  challengeOf: (headline: string) => `Challenge ${headline}`,
  aloud: (name: string) => `${name} told this one aloud.`,
  assist: (name: string, partner: string) => `${name} finished what ${partner} set up.`,
  reading: 'The editor is reading…',
  stars: (stars: number) => `The editor gives it ${stars} of 5`,
  source: { model: 'Local model', repaired: 'Local model, repaired', builtin: 'Built-in editor stood in' },
};

export const proofText = {
  preview: 'Proof',
  latest: 'Just in',
  asked: 'What happened here?',
  story: (name: string) => `${name} reports`,
  hint: 'The editor suggests',
  blank: 'Hold the front page!',
  alone: 'One more card makes a headline.',
  breaks: 'Two of a kind would touch. Is the joke worth it?',
  doom: {
    across: 'Careful: this row may never read, however it is finished.',
    down: 'Careful: this column may never read, however it is finished.',
    both: 'Careful: this row and this column may never read.',
  } satisfies Record<Direction | 'both', string>,
  place: 'Place it',
  placeAnyway: 'Place it anyway',
  noHint: 'The editor has no idea either.',
};

const markNames: Record<Mark, string> = {
  colon: 'colon',
  comma: 'comma',
  hyphen: 'hyphen',
  possessive: 'possessive',
};

export const headlineText = {
  title: 'Copy desk',
  punctuate: 'Press a gap for a colon; again for a comma, hyphen or possessive.',
  edit: 'Press a gap for a colon; again for a comma, hyphen or possessive. Press “a” or “the” to leave it out.',
  omit: (article: string, rest: string) => `Leave out ${quoted(article)} before ${rest}`,
  writeAs: (name: string) => `Write as ${name}`,
  gone: 'That headline is no longer on the table.',
  gap: (word: string, mark: Mark | null | undefined) =>
    `After ${word}: ${mark ? markNames[mark] : 'no mark'}`,
  ask: (name: string) => `Ask ${name} for the story`,
  challenge: (name: string) => `Challenge ${name}`,
  challengeNote: (name: string) => `${name} must tell its story or take the card back.`,
  done: 'Done',
};

export const storyText = {
  title: 'What’s the story?',
  asked: (asker: string, author: string) =>
    `${asker === author ? 'The table' : asker} wants to know what happened.`,
  label: 'Your story',
  placeholder: 'Witnesses say it all began when…',
  left: (characters: number) => `${characters} characters left`,
  file: 'File the story',
  aloud: 'I told it aloud',
  takeBack: 'Take the card back',
  decline: 'No comment',
};

export const earlierText = {
  warning: (name: string) => `This changes the headline of ${name}’s story, which is kept to use again.`,
  notice: (headline: string) =>
    `${quoted(headline)} has changed. Its story is kept: pick the new headline to use it again.`,
  about: (name: string, headline: string) => `${name}, on ${quoted(headline)}:`,
  revisit: 'Reuse…',
  reuse: 'Use it again',
};

export const paperText = {
  name: 'The Daily Scorpion',
  motto: 'All the news that fits the square',
  edition: 'Late final',
  price: 'Price: one good laugh',
  weather: 'Weather',
  forecast: 'Scattered nouns, with verbs moving in later.',
  staff: (names: readonly string[]) => `Reported by ${names.join(', ')}`,
  by: (name: string) => `By ${name}`,
  earlier: (name: string, headline: string) => `Earlier, ${name} on ${quoted(headline)}`,
  byModel: {
    whole: (model: string) => `Written by ${model}`,
    quote: (model: string) => `Interview by ${model}`,
  },
  writeUp: 'The model’s write-up',
  writing: ({ model, done, total }: Writing) => `${model} is covering the story: ${done} of ${total} done.`,
  desks: [
    'Exclusive',
    'Breaking',
    'From our correspondent',
    'Special report',
    'Late news',
    'Developing',
    'Eyewitness',
    'Analysis',
    'By telegram',
    'In other news',
    'In brief',
    'And finally',
  ],
  verdict: 'From the editor',
  score: 'Team score',
  outOf: 'out of 100',
  scoreLine: (score: number, grade: string) => `Team score: ${score} out of 100 (${grade})`,
  wanted: 'Situations vacant',
  advert: 'Reporter wanted for tomorrow’s edition. No facts necessary. There is always a spare seat.',
  caption: 'The square, as it went to press.',
  more: (headlines: number) => `and ${headlines} more`,
  frontPage: 'Front page',
  square: 'The square',
  savePicture: 'Save as PNG',
  savePdf: 'Save as PDF',
  copy: 'Copy as text',
  show: 'Show',
  noVerdict: 'The editor’s verdict did not arrive.',
  retry: 'Ask again',
};

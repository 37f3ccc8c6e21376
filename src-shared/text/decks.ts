import { MAX_CARD_TEXT, type CardKind } from '../cards';
import { CELLS, MAX_DECK_CARDS, MAX_DECK_FILE_BYTES, MAX_DECK_TEXT } from '../contract/deck-limits';

const figure = (value: number): string => value.toLocaleString('en-GB');
const counted = (count: number, noun: string): string => `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
const quoted = (text: string): string => {
  const characters = [...text.slice(0, 200).replace(/[\p{Cc}\s]+/gu, ' ')];
  return `“${characters.slice(0, 40).join('')}${characters.length > 40 ? '…' : ''}”`;
};

const listed = (names: string[]): string =>
  names.slice(0, 8).map(quoted).join(', ') + (names.length > 8 ? '…' : '');

interface KindText {
  one: string;
  many: string;
  game: string;
  hint: string;
  cell(place: number): string;
}

export const kindText: Record<CardKind, KindText> = {
  headline: {
    one: 'Headline',
    many: 'Headlines',
    game: 'Crazy the Scorpion',
    hint: 'A word from a front page, such as “Denies” or “Haunted”.',
    cell: () => 'Headline',
  },
  trivia: {
    one: 'Trivia',
    many: 'Trivia',
    game: 'Crazy the Scorpion',
    hint: `Up to ${CELLS.trivia.max} people, places or things. The player picks one.`,
    cell: (place) => `Answer ${place + 1}`,
  },
  conspiracy: {
    one: 'Conspiracy',
    many: 'Conspiracies',
    game: 'Crazy Theory',
    hint: 'A mystery to explain, and the keywords that a list may start from.',
    cell: (place) => (place === 0 ? 'Title' : `Keyword ${place}`),
  },
  accomplice: {
    one: 'Accomplice',
    many: 'Accomplices',
    game: 'Crazy Theory',
    hint: 'Something that every list must pass through. A card has one or two faces.',
    cell: (place) => `Face ${place + 1}`,
  },
  culprit: {
    one: 'Culprit',
    many: 'Culprits',
    game: 'Crazy Theory',
    hint: 'Who is behind it all. Every list ends on one.',
    cell: () => 'Culprit',
  },
};

const SHAPES: Record<CardKind, string> = {
  headline: 'a headline card is one cell',
  trivia: `a trivia card has at most ${CELLS.trivia.max} answers`,
  conspiracy: `a conspiracy has a title and at most ${CELLS.conspiracy.max - 1} keywords`,
  accomplice: 'an accomplice has one or two faces',
  culprit: 'a culprit is one cell',
};

export const deckText = {
  tooSmall: (kind: string, have: number, need: number) =>
    `This table needs ${need} ${kind} cards, and the chosen decks have ${have}.`,
  noSuchDeck: 'That deck is no longer here.',
  stopped: 'The work on your decks stopped before it was done.',
  tooManyCards: `Too many cards: the limit for a deck is ${figure(MAX_DECK_CARDS)}.`,
  tooMuchText: `Too much text: the limit for a deck is ${figure(MAX_DECK_TEXT)} characters.`,
  oneKindOnly: 'A CSV or TSV file holds one kind of card. Name the kind.',
  nothingToExport: 'There are no finished cards to export.',
  tooManyCells: (kind: CardKind, count: number) => `This row has ${count} cells, but ${SHAPES[kind]}.`,
  noTitle: 'A conspiracy needs a title.',
  noKeyword: 'A conspiracy needs a keyword after its title.',
  tooLong: (text: string, length: number) =>
    `${quoted(text)} is too long: ${figure(length)} characters, where the limit is ${MAX_CARD_TEXT}.`,
  unplayable: (text: string) => `A list could never name ${quoted(text)}. Use words, without numbering.`,
};

export const deckFileText = {
  onLine: (line: number, message: string) => `Line ${line}: ${message}`,
  tooLarge: `The file is too large: the limit is ${MAX_DECK_FILE_BYTES / 2 ** 20} MB.`,
  tooManyRows: (limit: number) =>
    `Too many lines or cells: the limit is ${figure(limit)}, and ${figure(MAX_DECK_CARDS)} cards.`,
  lineTooLong: (limit: number) => `This line is too long: the limit is ${figure(limit)} characters.`,
  unpacksTooLarge: (megabytes: number) => `The workbook is too large: the limit is ${megabytes} MB unpacked.`,
  noCards: 'The file has no cards in it.',
  noneOfKind: (kind: CardKind) => `The file has no ${kind} cards.`,
  notText: 'This is not a TXT, CSV, TSV, JSON or xlsx file. Save the cards as one of those.',
  oldWorkbook:
    'This is an old or password-protected Office file. Save it as xlsx or CSV, without a password.',
  damagedWorkbook: 'This is not an xlsx workbook, or it is damaged. Save it again as xlsx or CSV.',
  openDocument: 'This is an OpenDocument file (ods or odt). In LibreOffice, save a copy as xlsx or CSV.',
  noSuchEncoding: (name: string) => `There is no encoding called ${quoted(name)}.`,
  windows1252:
    'This is not UTF-8, so it was read as Windows-1252. If the letters look wrong, name another encoding.',
  lostLetter: 'A letter here could not be read. The file is damaged, or has another encoding.',
  openQuote: 'A quotation mark opens here and never closes.',
  twoSeparators: 'Either commas or semicolons could separate these cells. Choose the separator.',
  commaKept:
    'Few lines have a comma or semicolon, so they were not split. To split them, choose a separator; if each part is a card, make every cell a card too.',
  commaSplit: 'This line was split at its punctuation. Put it in quotes if it is one cell.',
  keptWhole:
    'Lines such as this were kept whole, as one card each. To split them, choose a separator and make every cell a card.',
  labelsAreTitles: 'What stands before each colon was taken for the card’s title.',
  noHeader: 'No header was recognised, so this row was kept as a card.',
  joinedLines: 'A cell in quotes runs over several lines, which were joined.',
  markers: 'The bullets, numbers or chat senders that start each line were left out.',
  header: (text: string) => `${quoted(text)} was taken for a header.`,
  maybeHeader: (text: string) => `${quoted(text)} could be a header, but was kept as a card.`,
  title: (text: string) => `${quoted(text)} was taken for a title.`,
  maybeTitle: (text: string) => `${quoted(text)} could be a title, but was kept as a card.`,
  column: (name: string) => `The column ${quoted(name)} was left out.`,
  heading: (text: string) => `${quoted(text)} was taken for a heading or a comment.`,
  eachCell: 'These rows read as one list, so each item was made a card.',
  otherLists: (read: string[], others: string[]) =>
    `Only ${listed(read)} was read.` +
    (others.length > 0 ? ` The file also has ${listed(others)}, which you can choose.` : ''),
  noSuchList: (name: string, names: string[]) => `The file has no ${quoted(name)}, only ${listed(names)}.`,
  tooManyFields: (limit: number) => `These cards have more than ${limit} different fields.`,
  errorCell: (text: string) => `A cell holds the spreadsheet error ${quoted(text)}.`,
  noValue: 'A formula has no stored value. Open the workbook in a spreadsheet and save it again.',
  badJson: (cause: string) => `This is not valid JSON (${cause}).`,
  tooDeep: 'This JSON is nested too deeply to be a deck.',
  notAList: 'This JSON holds no list of cards.',
  duplicate: (text: string) => `${quoted(text)} is a duplicate of an earlier card.`,
  moreProblems: (count: number) => ` (and ${counted(count, 'more faulty row')})`,
  unreadable: (cause: string) => `The file could not be read (${cause}).`,
};

export const editorText = {
  title: 'Your decks',
  newDeck: 'New deck',
  untitled: 'Untitled deck',
  pitch: 'In-jokes make the best cards',
  invitation:
    'Write cards about your friends, your office or your family, and mix them with the built-in ones at any table.',
  firstDeck: 'Write your first deck',
  examples: {
    headline: 'Oversleeps',
    trivia: 'Gran’s trifle',
    conspiracy: 'Who keeps moving the good scissors?',
    accomplice: 'The office printer',
    culprit: 'Next door’s cat',
  },
  dropHint: 'You can also drop a TXT, CSV, TSV, JSON or xlsx file here, or paste a list.',
  dropNow: 'Drop the file to preview its cards',
  cards: (count: number) => counted(count, 'card'),
  figure,
  name: 'Deck name',
  kinds: 'Kind of card',
  import: 'Import',
  export: 'Export or print',
  delete: 'Delete deck',
  deleteTitle: (name: string) => `Delete ${quoted(name)}?`,
  deleteWarning: 'Its cards go for good. Games that have already been dealt keep theirs.',
  saved: 'Saved',
  saving: 'Saving…',
  notSaved: (reason: string) => `Not saved yet. ${reason}`,
  notListed: (reason: string) => `Your decks could not be listed. ${reason}`,
  retry: 'Try again',
  toTheShelf: 'Show my decks',
  saveAsNew: 'Save as a new deck',
  search: 'Search these cards',
  newCard: 'New card',
  another: 'Next',
  pages: 'Pages',
  card: (number: number) => `Card ${number}`,
  remove: (card: string) => `Remove ${card}`,
  removed: (count: number) => `${counted(count, 'card')} removed.`,
  undo: 'Undo',
  duplicate: 'Duplicate: dealt once.',
  flagged: (count: number) => `${figure(count)} to check`,
  removeDuplicates: 'Remove duplicates',
  noMatch: 'No card matches.',
  range: (first: number, last: number, total: number) =>
    `${figure(first)}–${figure(last)} of ${figure(total)}`,
  previous: 'Previous page',
  next: 'Next page',
};

export const importText = {
  title: 'Import cards',
  pasted: 'Pasted cards',
  chooseFile: 'Choose a file',
  paste: 'Or paste a list, one card a line',
  orDrop:
    'Choose or drop a TXT, CSV, TSV, JSON or xlsx file, or paste a list. Its cards appear here before anything is saved.',
  anyKind: 'Work it out',
  separator: 'Separator',
  separators: {
    auto: 'Work it out',
    comma: 'Comma',
    semicolon: 'Semicolon',
    tab: 'Tab',
    bar: 'Bar (|)',
    none: 'None',
  },
  firstRow: 'First row',
  firstRows: { auto: 'Work it out', header: 'A header', card: 'A card' },
  encoding: 'Encoding',
  encodings: {
    auto: 'Work it out',
    'utf-8': 'UTF-8',
    'utf-16': 'UTF-16',
    'windows-1252': 'Western',
    macintosh: 'Old Mac',
    'windows-1250': 'Central European',
    'windows-1251': 'Cyrillic',
    'windows-1253': 'Greek',
    'windows-1254': 'Turkish',
    'windows-1255': 'Hebrew',
    'windows-1256': 'Arabic',
    shift_jis: 'Japanese',
    gb18030: 'Chinese (simplified)',
    big5: 'Chinese (traditional)',
    'euc-kr': 'Korean',
  },
  grid: 'The top of the file',
  column: (number: number) => `Column ${number}`,
  leaveOut: 'Leave out',
  cellRoles: {
    headline: 'Headline',
    trivia: 'Answer',
    conspiracy: 'Keyword',
    accomplice: 'Face',
    culprit: 'Culprit',
  },
  titleRole: 'Title',
  each: 'Every cell is a card of its own',
  lists: 'Read from',
  topList: 'The whole file',
  reading: 'Reading…',
  previewTitle: 'Preview',
  line: 'Line',
  preview: (kind: CardKind, count: number) => `${kindText[kind].many}: ${counted(count, 'card')}`,
  leftOut: (line: number, reason: string) => `Line ${line} is left out. ${reason}`,
  duplicate: 'Duplicate',
  duplicates: (count: number) => `${counted(count, 'duplicate')} will be left out.`,
  more: (count: number) => `…and ${figure(count)} more`,
  add: (count: number) => `Add ${counted(count, 'card')}`,
  added: (count: number) => `${counted(count, 'card')} added.`,
  cancel: 'Cancel',
  chooseAgain: (name: string) => `To go on with ${quoted(name)}, choose it again.`,
  discardTitle: 'Discard this list?',
  discardWarning: 'Its cards have not been added to a deck.',
};

export const exportText = {
  title: 'Export or print',
  which: 'Cards',
  all: 'The whole deck',
  sheets: 'Cards to print',
  formats: {
    pdf: { name: 'Card sheets', hint: 'A PDF to print on A4 and cut out.' },
    xlsx: { name: 'Workbook', hint: 'For a spreadsheet, with a sheet for each kind.' },
    json: { name: 'JSON', hint: 'For sending the deck to a friend.' },
    csv: { name: 'CSV', hint: 'One kind of card, with commas.' },
    tsv: { name: 'TSV', hint: 'One kind of card, with tabs.' },
  },
  unfinished: (count: number) => `${counted(count, 'unfinished card')} will be left out.`,
};

export const pickerText = {
  title: 'Decks',
  builtIn: 'Built-in cards',
  edit: 'Your decks',
  none: 'Write a deck of your own, and it can be mixed in here.',
  nothingForGame: 'No cards for this game',
  deleted: (count: number) => `${counted(count, 'deck')} that you chose before can no longer be found.`,
  borrowed: (kind: CardKind) => `The chosen decks have no ${kind} cards, so the built-in ones stand in.`,
  duplicates: (kind: CardKind, count: number, samples: string[]) =>
    `${counted(count, `duplicate ${kind} card`)} will be dealt only once: ${samples.map(quoted).join(', ')}${count > samples.length ? '…' : '.'}`,
  mixIn: 'Mix in the built-in cards',
  mixed: 'Half of each deal comes from your decks, as far as they last.',
};

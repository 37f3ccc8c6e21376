import type { WordRole } from '../cards';
import { MAX_LINK, MAX_LINKS, MAX_NOTE } from '../contract/deck-limits';

const notes = (count: number): string => (count === 1 ? '1 note' : `${count.toLocaleString('en')} notes`);

export const noteText = {
  open: (card: string) => `Notes on ${card}`,
  title: 'Tell the bots about it',
  description:
    'Say who or what this is, and the bots will make the in-joke and get it. A note is never shown at the table, but they may say its words.',
  noteOn: (cell: string) => `Note on “${cell}”`,
  example: 'My uncle, loves his caravan',
  linksThrough: 'The bots link through',
  nothingUsable: 'The bots know no word of this yet. Name a thing: a job, a hobby, a food, a place.',
  unusable: (link: string) => `The bots will recognise “${link}”, but not say it.`,
  removeLink: (link: string) => `Remove “${link}”`,
  widen: 'Widen with a model',
  widenAll: (count: number) => `Widen ${notes(count)}`,
  widenHint: 'A model adds what a note brings to mind. Its ideas stay with the deck.',
  remote: 'Your notes will be sent to Ollama on another computer.',
  widening: 'Thinking…',
  stop: (done: number, total: number) => `Stop (${done} of ${total})`,
  model: 'Model',
  noIdeas: (model: string) => `${model} had nothing to add.`,
  notTrusted: (model: string) => `${model} did not earn this job in its audition.`,
  split: (name: string) => `Keep “${name}”, and make the rest a note`,
  splitAll: (count: number) => `Make ${notes(count)}`,
  splitHint: 'Cards such as “Derek: my uncle” become a name with a note.',
  readAsNotes: 'What follows a colon is a note',
  readAsNotesHint: 'Each line becomes a card such as “Derek”, with a note that only the bots read.',
  exportNotes: 'Include notes and roles',
  exportNotesHint: 'Leave them out of a file that is for someone else.',
  tooLong: `A note may have ${MAX_NOTE} characters, and ${MAX_LINKS} tags of ${MAX_LINK} characters each.`,
  done: 'Done',
};

export const roleText = {
  open: (card: string) => `Grammar of ${card}`,
  title: (word: string) => `How is “${word}” used?`,
  description: 'Tick all that fit. With none ticked, the editor and the bots go by the spelling.',
  roles: {
    noun: ['Noun', 'Wedding'],
    plural: ['Plural noun', 'Pensioners'],
    verbs: ['Verb', 'Bites'],
    verb: ['Verb without its -s', 'Bite'],
    past: ['Past tense', 'Bitten, Chased'],
    gerund: ['Verb in -ing', 'Biting'],
    intransitive: ['Needs no object', 'Oversleeps'],
    adjective: ['Adjective', 'Furious'],
    preposition: ['Preposition', 'Under'],
  } satisfies Record<WordRole, [name: string, example: string]>,
};

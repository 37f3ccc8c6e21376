import type { DeckWriting } from '../contract/deck-writing';

const cards = (count: number): string => `${count} card${count === 1 ? '' : 's'}`;

export const writerText = {
  open: 'Write with a model',
  underWay: (written: number, wanted: number) => `Writing: ${written} of ${wanted}`,
  review: 'Review the model’s cards',
  title: 'Write a deck on any subject',
  titleOf: (subject: string) => `Cards about “${subject}”`,
  intro: 'A local model writes cards of all five kinds, and you throw out the ones you don’t like.',
  subject: 'What is the deck about?',
  subjectHint: 'A model knows the world, but not your people. Name a place, a hobby or an occasion.',
  ideas: ['Our office', 'The seaside', 'Christmas', 'Pirates, for children'],
  ideasLabel: 'Some subjects to try',
  model: 'Written by',
  count: 'Cards',
  start: 'Write the cards',
  cancel: 'Cancel',

  looking: 'Looking for a model…',
  noOllama:
    'This needs a language model, which the free program Ollama runs on your computer. Ollama was not found; Settings shows how to get it.',
  noModel: 'Ollama is running, but has no model yet. You can download one in Settings.',
  notAuditioned: (model: string) =>
    `${model} has had no audition yet, so its cards may be poor. You can hold one in Settings.`,
  notEarned: (model: string) =>
    `${model} did not earn this job at its audition. Choose another model, or audition it again in Settings.`,
  openSettings: 'Open Settings',

  noSubject: 'Say in a few words what the deck is about.',
  rudeSubject: 'The family setting is on, and that subject does not suit it.',
  busy: (subject: string) =>
    `A model is still writing about “${subject}”. Stop it, or wait for it to finish.`,
  unexpected: 'Something went wrong while the cards were being written.',

  progress: 'Cards written',
  status({ state, model, cards: { length }, wanted, problem }: DeckWriting): string {
    const kept = length === 0 ? '' : ' What was written is in the deck.';
    return {
      writing:
        length === 0
          ? `${model} is thinking about the subject. The first card can take half a minute.`
          : `${model} has written ${length} of ${cards(wanted)}.`,
      done: `${model} has written ${cards(length)}.`,
      stopped: `Stopped after ${cards(length)}.${kept}`,
      dry:
        length === 0
          ? `${model} found nothing usable to say about this. Try a broader subject, in English.`
          : `${model} ran out of ideas after ${cards(length)}.`,
      failed: `${problem}${kept}`,
    }[state];
  },
  meaning: (meaning: string) =>
    `It takes the subject to mean “${meaning}”. If that is wrong, try other words.`,
  tally: (kept: number, thrown: number) =>
    thrown === 0 ? `${cards(kept)} in the deck` : `${cards(kept)} in the deck, ${thrown} thrown out`,
  keys: 'Click a card to throw it out, or use the arrow keys and Space.',
  keep: (card: string) => `Keep ${card}`,
  stop: 'Stop',
  carryOn: 'Review later',
  more: 'Write more',
  done: 'Done',
};

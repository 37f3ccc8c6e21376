import { mentions } from '../../assisted/prose';

/** A model that talks about its task, and not about the plot. */
const OFF_SCRIPT =
  /\b(?:as an ai|language model|i cannot|i can['’]t|i['’]m sorry|sentences?|deadpan|the user|both things|silly secret)\b/i;

/** It strays from the subject, or borrows one of the prompt's `props` that it was not `given`. */
export const strays = (text: string, props: readonly string[], given: readonly string[]): boolean =>
  [...props.filter((prop) => mentions(text, prop)), ...(text.match(OFF_SCRIPT) ?? [])].some(
    (word) => !mentions(given.join(' '), word),
  );

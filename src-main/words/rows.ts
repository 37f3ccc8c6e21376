import { readdirSync, readFileSync } from 'node:fs';
import { resourcePath } from '../resources';

/** A line of a written file, with its place for an error message. */
export interface Line {
  text: string;
  file: string;
  number: number;
}

export const linesOf = (text: string, file: string): Line[] =>
  text
    .split('\n')
    .map((line, index) => ({ text: line.trim(), file, number: index + 1 }))
    .filter((line) => line.text !== '' && !line.text.startsWith('#'));

/** Every line of the text files in a folder of resources, without comments. */
export const readLines = (folder: string): Line[] =>
  readdirSync(resourcePath(folder))
    .filter((file) => file.endsWith('.txt'))
    .sort()
    .flatMap((file) => linesOf(readFileSync(resourcePath(folder, file), 'utf8'), file));

export const expected = (form: string, { file, number }: Line): Error =>
  new Error(`${file}, line ${number}: expected "${form}"`);

export function parseRow(line: Line): { cue: string; responses: string[] } {
  // A title may hold a colon, and a response may not.
  const colon = line.text.lastIndexOf(': ');
  if (colon < 1) throw expected('cue: response, response', line);
  const responses = line.text
    .slice(colon + 1)
    .split(/,\s/)
    .map((response) => response.trim());
  return { cue: line.text.slice(0, colon).trim(), responses: responses.filter(Boolean) };
}

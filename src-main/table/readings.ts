import { parse } from '@shared/validation';
import type { ReadText } from '../games/game';

type Noted = { reading?: unknown };

/** Reads a new move's text, and notes the result in its event. */
export const liveReading =
  (event: Noted): ReadText =>
  (reader) => {
    const reading = reader.today();
    if (reading.ok) event.reading = reading.value;
    return reading;
  };

/** Gives back what was noted, and never looks at the text. */
export const savedReading =
  (event: Noted): ReadText =>
  (reader) =>
    parse(reader.schema, event.reading);

export const version1Reading =
  (event: Noted): ReadText =>
  (reader) => {
    event.reading = reader.version1();
    return savedReading(event)(reader);
  };

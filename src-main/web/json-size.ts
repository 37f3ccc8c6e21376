const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = Buffer.from('"\\,[{');

/** Whether JSON holds more than about `most` values. It is told without parsing, where each value costs memory. */
export function hasTooManyValues(json: Uint8Array, most: number): boolean {
  if (json.length <= most) return false;
  let values = 0;
  let inString = false;
  for (let index = 0; index < json.length && values <= most; index++) {
    const byte = json[index];
    if (byte === QUOTE) inString = !inString;
    else if (inString) index += Number(byte === BACKSLASH);
    else if (byte === COMMA || byte === BRACKET || byte === BRACE) values++;
  }
  return values > most;
}

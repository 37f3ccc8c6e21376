import { createReadStream, createWriteStream, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';

// Ollama runs SmolLM3 but cannot convert it. Its tensors are laid out as a Llama's, so it is converted as one, and the
// GGUF file is then given its own architecture's name.

const HEADER_BYTES = 24;
const ENTRY_COUNT_AT = 16;
/** Tensors are found from the next multiple of this, so the file's head may only grow by such multiples. */
const ALIGNMENT = 32;
const [BOOLEAN, STRING] = [7, 8];

const uint32 = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer);
const ggufString = (text: string): Buffer =>
  Buffer.concat([uint32(text.length), uint32(0), Buffer.from(text, 'latin1')]);
const entry = (key: string, type: number, value: Buffer): Buffer =>
  Buffer.concat([ggufString(key), uint32(type), value]);

export function disguiseAsLlama(folder: string): void {
  const path = join(folder, 'config.json');
  const config = JSON.parse(readFileSync(path, 'utf8')) as object;
  writeFileSync(path, JSON.stringify({ ...config, architectures: ['LlamaForCausalLM'] }));
}

export async function relabel(from: string, to: string, architecture: string): Promise<void> {
  // Ollama sorts the entries, so all that name the architecture come before the tokenizer's.
  const start = await buffer(createReadStream(from, { end: 4095 }));
  const end = start.indexOf('tokenizer.') - 8;
  const renamed = start
    .toString('latin1', HEADER_BYTES, end)
    .replace(/([^])\0{7}llama/g, (_, length: string) =>
      Buffer.concat([uint32(length.charCodeAt(0) - 'llama'.length + architecture.length), uint32(0)])
        .toString('latin1')
        .concat(architecture),
    );
  const headWith = (padding: number): Buffer =>
    Buffer.concat([
      start.subarray(0, HEADER_BYTES),
      Buffer.from(renamed, 'latin1'),
      // Llama's tokenizer would begin every prompt with a token that SmolLM3 was not trained on.
      entry('tokenizer.ggml.add_bos_token', BOOLEAN, Buffer.of(0)),
      entry('general.padding', STRING, ggufString(' '.repeat(padding))),
    ]);
  const head = headWith(ALIGNMENT - ((headWith(0).length - end) % ALIGNMENT));
  head.writeUInt32LE(head.readUInt32LE(ENTRY_COUNT_AT) + 2, ENTRY_COUNT_AT);

  writeFileSync(to, head);
  await pipeline(createReadStream(from, { start: end }), createWriteStream(to, { flags: 'a' }));
}

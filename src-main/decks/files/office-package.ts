import { text as readText } from 'node:stream/consumers';
import { decodeXML } from 'entities/decode';
import { Parser } from 'saxen';
import yauzl, { type Entry } from 'yauzl';
import { deckFileText as text } from '@shared/text/decks';
import { Unreadable } from './sheet';

const MAX_UNPACKED_MB = 64;
const MAX_PARTS = 2000;

export type Attributes = Record<string, string>;
type OnElement = (attributes: Attributes, content: string, parent?: string) => unknown;
/** Hands each element of an XML part, as it closes, to the function of its name. A missing part is an empty one. */
export type VisitPart = (path: string, visitor: Record<string, OnElement>) => Promise<void>;

/** Opens the zip that an xlsx file is. Only the parts that are visited are unpacked, and only up to a limit. */
export async function openPackage(bytes: Buffer): Promise<VisitPart> {
  // The unzipper stops at an entry that outgrows its stated size, so stated sizes can be trusted.
  const zip = await yauzl.fromBufferPromise(bytes, { validateEntrySizes: true });
  if (zip.entryCount > MAX_PARTS) throw new Unreadable('unreadable', text.damagedWorkbook);
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);

  let allowance = MAX_UNPACKED_MB * 2 ** 20;
  return async (path, visitor) => {
    const entry = entries.get(path.toLowerCase());
    if (!entry) return;
    allowance -= entry.uncompressedSize;
    if (allowance < 0) throw new Unreadable('too-large', text.unpacksTooLarge(MAX_UNPACKED_MB));
    const [open, latest] = [[] as string[], new Map<string, Attributes>()];
    let content = '';
    new Parser()
      .on('openTag', (prefixed, attributes) => {
        const tag = prefixed.slice(prefixed.indexOf(':') + 1);
        if (Object.hasOwn(visitor, tag)) latest.set(tag, attributes());
        open.push(tag);
        content = '';
      })
      .on('text', (raw) => (content += decodeXML(raw)))
      .on('cdata', (raw) => (content += raw))
      .on('closeTag', () => {
        const tag = open.pop() ?? '';
        if (latest.has(tag)) visitor[tag]?.(latest.get(tag) ?? {}, content, open.at(-1));
      })
      .parse(await readText(await zip.openReadStreamPromise(entry)));
  };
}

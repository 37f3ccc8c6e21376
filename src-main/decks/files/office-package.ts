import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { Parser } from 'saxen';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { deckFileText as text } from '@shared/text/decks';
import { Unreadable } from './sheet';

const MAX_UNPACKED_MB = 64;
const MAX_PARTS = 2000;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

export const unescapeXml = (raw: string): string =>
  raw.replace(/&(?:#(x?[\da-f]{1,7})|(amp|lt|gt|quot|apos));/gi, (whole, code?: string, name = '') =>
    code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name] ?? whole),
  );

export interface XmlVisitor {
  open?(tag: string, attributes: () => Record<string, string>): void;
  close?(tag: string): void;
  text?(content: string): void;
}

/** Streams one XML part to the visitor, with tags stripped of their prefix. A missing part is an empty one. */
export type VisitPart = (path: string, visitor: XmlVisitor) => Promise<void>;

/** Opens the zip that an xlsx file is. Only the parts that are visited are unpacked, and only up to a limit. */
export async function openPackage(bytes: Buffer): Promise<VisitPart> {
  // The unzipper stops at an entry that outgrows its stated size, so stated sizes can be trusted.
  const zip = await promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer)(bytes, {
    validateEntrySizes: true,
  });
  if (zip.entryCount > MAX_PARTS) {
    // It is already listing its entries, and must not fail unheard.
    zip.on('error', () => {});
    throw new Unreadable('unreadable', text.damagedWorkbook);
  }
  const entries = new Map<string, Entry>();
  zip.on('entry', (entry: Entry) => entries.set(entry.fileName.toLowerCase(), entry));
  await once(zip, 'end');

  let allowance = MAX_UNPACKED_MB * 2 ** 20;
  return async (path, visitor) => {
    const entry = entries.get(path.toLowerCase());
    if (!entry) return;
    allowance -= entry.uncompressedSize;
    if (allowance < 0) throw new Unreadable('too-large', text.unpacksTooLarge(MAX_UNPACKED_MB));
    const stream = await promisify<Entry, Readable>(zip.openReadStream.bind(zip))(entry);
    const local = (tag: string): string => tag.slice(tag.indexOf(':') + 1);
    new Parser()
      .on('openTag', (tag, attributes) => visitor.open?.(local(tag), attributes))
      .on('closeTag', (tag) => visitor.close?.(local(tag)))
      .on('text', (raw) => visitor.text?.(unescapeXml(raw)))
      .on('cdata', (content) => visitor.text?.(content))
      .parse(new TextDecoder().decode(await buffer(stream)));
  };
}

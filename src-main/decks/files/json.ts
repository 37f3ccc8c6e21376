import { printParseErrorCode, visit, type JSONVisitor } from 'jsonc-parser';
import type { CardKind } from '@shared/cards';
import { CELLS } from '@shared/contract/deck-limits';
import { deckFileText as text } from '@shared/text/decks';
import { tidyCell } from '../card-rules';
import { kindNamed, MAX_NAMES } from './labels';
import { limitMatches, limitRows, Unreadable, type Row, type Sheet } from './sheet';

/** Each costs a `Value`, and a full deck has fewer. */
const MAX_VALUES = 1_000_000;
/** The parser is recursive. */
const MAX_NESTING = 200;
const MAX_LIST_DEPTH = 6;
const LIST_OF_CARDS = /^(?:cards|words|items|entries|terms|list|white|black)/i;

interface Value {
  type: 'object' | 'array' | 'string' | 'other';
  /** Its name, where it stands in an object. */
  key: string;
  line: number;
  parts?: Value[];
  text?: string;
}

/** Unlike `JSON.parse`, this keeps where each card stands and how each number was typed. */
function parse(source: string): Value | undefined {
  const open: Value[][] = [[]];
  let key = '';
  const begin = (type: Value['type'], line: number, parts: Value[] = []): undefined => {
    open.at(-1)?.push({ type, key, line: line + 1, parts });
    if (open.push(parts) > MAX_NESTING) throw new Unreadable('unreadable', text.tooDeep);
  };
  const visitor: JSONVisitor = {
    onObjectProperty: (name) => (key = name),
    onObjectBegin: (_offset, _length, line) => begin('object', line),
    onArrayBegin: (_offset, _length, line) => begin('array', line),
    onObjectEnd: () => open.pop(),
    onArrayEnd: () => open.pop(),
    onLiteralValue(value: unknown, offset, length, line) {
      const type = typeof value === 'string' ? 'string' : 'other';
      const typed = typeof value === 'number' ? source.slice(offset, offset + length) : String(value ?? '');
      open.at(-1)?.push({ type, key, line: line + 1, text: typed });
    },
    onError(code, _offset, _length, line) {
      const cause = printParseErrorCode(code).replace(/\B(?=[A-Z])/g, ' ');
      throw new Unreadable('unreadable', text.badJson(cause.toLowerCase()), line + 1);
    },
  };
  visit(source, visitor, { allowTrailingComma: true, allowEmptyContent: true });
  return open[0]?.[0];
}

const fieldsOf = ({ type, parts = [] }: Value): Value[] => (type === 'object' ? parts : []);
const textsOf = (value: Value): string[] => value.parts?.flatMap(textsOf) ?? [tidyCell(value.text ?? '')];

/** A pack holds a list of cards, where a card holds at most a few words. */
const isPack = (item: Value, kind: CardKind): boolean =>
  fieldsOf(item).some(({ key, type, parts = [] }) => {
    const isTooLong = parts.length > CELLS[kind].max && LIST_OF_CARDS.test(key);
    const isOfKind = kindNamed(key) === kind && CELLS[kind].max === 1;
    return type === 'array' && (isTooLong || isOfKind || parts.some((part) => fieldsOf(part).length > 0));
  });

const isWords = ({ type, parts }: Value): boolean => type === 'array' && parts?.[0]?.type === 'string';

/** A list's items. An object is a list too where its keys are ids, or titles: {"Kettle": ["Water", "Boil"], …}. */
function itemsOf({ type, parts = [] }: Value, kind: CardKind): Value[] | undefined {
  if (type === 'array') return parts;
  if (parts.length < 2) return undefined;
  if (parts.every((part) => /^\d+$/.test(part.key) && part.type !== 'array')) return parts;
  const isTitled = (card: Value): boolean =>
    !kindNamed(card.key) && (isWords(card) || (fieldsOf(card).some(isWords) && !isPack(card, kind)));
  if (kind !== 'conspiracy' || !parts.every(isTitled)) return undefined;
  const titleOf = ({ key, line }: Value): Value => ({ type: 'string', key: 'title', line, text: key });
  return parts.map((card) => ({ ...card, parts: [titleOf(card), ...(card.parts ?? [])] }));
}

/** Gathers the items of every list under its path, so that the same list of each pack becomes one. */
function findLists(value: Value, kind: CardKind, lists: Map<string, Value[]>, path: string[] = []): void {
  if (path.length > MAX_LIST_DEPTH) return;
  const [name, items] = [path.join('.'), itemsOf(value, kind)];
  if (!items) for (const field of fieldsOf(value)) findLists(field, kind, lists, [...path, field.key]);
  for (const item of items ?? []) {
    if (isPack(item, kind)) findLists(item, kind, lists, path);
    else if (lists.has(name)) lists.get(name)?.push(item);
    else lists.set(name, [item]);
  }
}

/** The keys of objects become the header, and a list in one is spread over numbered columns. */
function sheetOf([name, items]: [string, Value[]]): Sheet {
  limitRows(items.length);
  const names: string[] = [];
  const hasNames = items.some((item) => fieldsOf(item).length > 0);
  const rows = items.map((item): Row => {
    const { line } = item;
    if (item.type !== 'object') return { line, cells: textsOf(item), isCard: hasNames };
    const cells: string[] = [];
    for (const field of fieldsOf(item))
      textsOf(field).forEach((cell, place) => {
        const column = field.parts ? `${field.key} ${place + 1}` : field.key;
        if (!names.includes(column) && names.push(column) > MAX_NAMES)
          throw new Unreadable('unreadable', text.tooManyFields(MAX_NAMES), line);
        cells[names.indexOf(column)] = cell;
      });
    return { line, cells: Array.from(cells, (cell = '') => cell) };
  });
  const header = hasNames ? { line: rows[0]?.line ?? 1, cells: names } : null;
  return { name, header, rows: rows.filter(({ cells }) => cells.some(Boolean)) };
}

export function readJson(fenced: string, kind: CardKind): Sheet[] {
  limitMatches(/[,:[{\n]/, fenced, MAX_VALUES);
  // The parser spends some fifty bytes on each space of a run, and a card keeps only one.
  const source = fenced.replace(/^```\w*$/gm, '').replace(/([ \t])[ \t]{16,4000}/g, '$1');
  // JSON Lines becomes one list, with every line where it was.
  const isLines = /^\s*[[{].*[\]}][ \t]*\n\s*[[{]/.test(source.slice(0, 4000).trimStart());
  const root = parse(isLines ? `[${source.replace(/([\]}])(?=[ \t]*\n)/g, '$1,')}]` : source);
  const lists = new Map<string, Value[]>();
  if (root) findLists(root, kind, lists);
  if (root && root.type !== 'array' && lists.size === 0) throw new Unreadable('unreadable', text.notAList, 1);
  return [...lists].map(sheetOf);
}

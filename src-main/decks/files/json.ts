import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import type { CardKind } from '@shared/cards';
import { CELLS } from '@shared/contract/deck-limits';
import { deckFileText as text, deckText } from '@shared/text/decks';
import { tidyCell } from '../card-rules';
import { kindNamed, MAX_NAMES } from './labels';
import { hasMoreThan, MAX_ROWS, Unreadable, type Row, type Sheet } from './sheet';

/** Each costs the parser a node, and a full deck has fewer. */
const MAX_VALUES = 1_000_000;
const MAX_DEPTH = 6;

const fieldsOf = ({ type, children = [] }: Node): [string, Node][] =>
  (type === 'object' ? children : []).flatMap(({ children: [key, value] = [] }): [string, Node][] =>
    key && value ? [[String(key.value), value]] : [],
  );

/** A pack holds a list of cards, where a card holds at most a few words. */
const isPack = (node: Node, kind: CardKind): boolean =>
  fieldsOf(node).some(([key, { type, children = [] }]) => {
    const isTooLong =
      children.length > CELLS[kind].max && /^(?:cards|words|items|list|white|black)/i.test(key);
    return (
      type === 'array' &&
      (isTooLong ||
        (kindNamed(key) === kind && CELLS[kind].max === 1) ||
        children.some((child) => fieldsOf(child).length > 0))
    );
  });

/** Gathers the items of every list under its path, so that the same list of each pack becomes one. */
function findLists(node: Node, kind: CardKind, lists: Map<string, Node[]>, path: string[] = []): void {
  if (path.length > MAX_DEPTH) return;
  const fields = fieldsOf(node);
  // {"Kettle": ["Water", "Boil"], …}
  const isGlossary =
    kind === 'conspiracy' &&
    fields.length > 1 &&
    fields.every(([key, { children }]) => !kindNamed(key) && children?.[0]?.type === 'string');
  if (!isGlossary) for (const [key, value] of fields) findLists(value, kind, lists, [...path, key]);
  if (node.type !== 'array' && !isGlossary) return;
  const name = path.join('.');
  for (const item of node.children ?? []) {
    if (isPack(item, kind)) findLists(item, kind, lists, path);
    else if (lists.has(name)) lists.get(name)?.push(item);
    else lists.set(name, [item]);
  }
}

/** Unlike `JSON.parse`, this keeps where each card stands and how each number was typed. */
class JsonDeck {
  private readonly breaks: number[];

  constructor(private readonly source: string) {
    this.breaks = Array.from(source.matchAll(/\n/g), ({ index }) => index);
  }

  parse(): Node | undefined {
    const errors: ParseError[] = [];
    const root = parseTree(this.source, errors, { allowTrailingComma: true, allowEmptyContent: true });
    const [first] = errors;
    if (!first) return root;
    const cause = printParseErrorCode(first.error).replace(/\B(?=[A-Z])/g, ' ');
    throw new Unreadable('unreadable', text.badJson(cause.toLowerCase()), this.lineAt(first.offset));
  }

  /** The keys of objects become the header, and a list in one is spread over numbered columns. */
  sheetOf(name: string, items: Node[]): Sheet {
    if (items.length > MAX_ROWS) throw new Unreadable('too-large', deckText.tooManyCards);
    const names: string[] = [];
    const rows = items.map((item): Row => {
      const line = this.lineAt(item.offset);
      if (item.type !== 'object') return { line, cells: this.textsOf(item) };
      const cells: string[] = [];
      for (const [key, value] of fieldsOf(item))
        this.textsOf(value).forEach((cell, place) => {
          const column = value.children ? `${key} ${place + 1}` : key;
          if (!names.includes(column) && names.push(column) > MAX_NAMES)
            throw new Unreadable('unreadable', text.tooManyFields(MAX_NAMES), line);
          cells[names.indexOf(column)] = cell;
        });
      return { line, cells: Array.from(cells, (cell = '') => cell) };
    });
    rows.forEach((row, index) => (row.isCard = names.length > 0 && items[index]?.type !== 'object'));
    const header = names.length > 0 ? { line: rows[0]?.line ?? 1, cells: names } : null;
    const kind = kindNamed(name.replace(/.*\./, ''));
    return { name, kind, header, rows: rows.filter(({ cells }) => cells.some(Boolean)) };
  }

  private textsOf(node: Node): string[] {
    if (node.type === 'null') return [''];
    if (node.type === 'string') return [tidyCell(String(node.value))];
    if (!node.children) return [this.source.slice(node.offset, node.offset + node.length)];
    const parts = node.type === 'object' ? fieldsOf(node).map(([, value]) => value) : node.children;
    return parts.flatMap((part) => this.textsOf(part));
  }

  private lineAt(offset: number): number {
    let [low, high] = [0, this.breaks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.breaks[middle] ?? Infinity) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  }
}

/** JSON Lines becomes one list, with every line where it was. */
function asOneValue(source: string): string {
  const isLines = /^\s*[[{].*[\]}][ \t]*\n\s*[[{]/.test(source.slice(0, 4000).trimStart());
  return isLines ? `[${source.replace(/([\]}])(?=[ \t]*\n)/g, '$1,')}]` : source;
}

export function readJson(fenced: string, kind: CardKind): Sheet[] {
  if (hasMoreThan(MAX_VALUES, /[,:[{\n]/, fenced))
    throw new Unreadable('too-large', text.tooManyRows(MAX_VALUES));
  // The parser spends some fifty bytes on each space of a run, and a card keeps only one.
  const source = fenced.replace(/^```\w*$/gm, '').replace(/([ \t])[ \t]{16,4000}/g, '$1');
  const deck = new JsonDeck(asOneValue(source));
  try {
    const [root, lists] = [deck.parse(), new Map<string, Node[]>()];
    if (root) findLists(root, kind, lists);
    if (root && root.type !== 'array' && lists.size === 0)
      throw new Unreadable('unreadable', text.notAList, 1);
    return [...lists].map(([name, items]) => deck.sheetOf(name, items));
  } catch (error) {
    // The parser is recursive.
    throw error instanceof RangeError ? new Unreadable('unreadable', text.tooDeep) : error;
  }
}

import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import type { CardKind } from '@shared/cards';
import { CELLS } from '@shared/contract/deck-limits';
import { deckFileText as text, deckText } from '@shared/text/decks';
import { tidyCell } from '../card-rules';
import { cardColumns, kindNamed, labelOf } from './labels';
import { hasMoreThan, MAX_ROWS, Unreadable, type Row, type Sheet } from './sheet';

/** Each costs the parser a node, and a full deck has fewer. */
const MAX_VALUES = 1_000_000;
const MAX_DEPTH = 4;

const fieldsOf = (object: Node): [string, Node][] =>
  (object.children ?? []).flatMap(({ children: [key, value] = [] }): [string, Node][] =>
    key && value ? [[String(key.value), value]] : [],
  );

/** Unlike `JSON.parse`, this keeps where each card stands and how each number was typed. */
class JsonDeck {
  private cursor = { offset: 0, line: 1 };

  constructor(private readonly source: string) {}

  parse(): Node | undefined {
    const errors: ParseError[] = [];
    const root = parseTree(this.source, errors, { allowTrailingComma: true, allowEmptyContent: true });
    const [first] = errors;
    if (!first) return root;
    const cause = printParseErrorCode(first.error)
      .replace(/\B(?=[A-Z])/g, ' ')
      .toLowerCase();
    throw new Unreadable('unreadable', text.badJson(cause), this.lineAt(first.offset));
  }

  /** A bare list, lists named by kind, or either inside an object such as `{"cards": …}`. */
  sheetsIn(node: Node, kind: CardKind, depth = 0): Sheet[] {
    if (node.type === 'array') return [this.sheetOf(node, kind)];
    if (node.type !== 'object' || depth > MAX_DEPTH) return [];
    const fields = fieldsOf(node);
    const named = fields.flatMap(([key, list]) => {
      const own = kindNamed(key);
      return own && list.type === 'array' ? { ...this.sheetOf(list, own), kind: own } : [];
    });
    if (named.length > 0) return named;

    const containers = fields.filter(([, { children }]) => children?.length);
    const likely = containers.filter(([key]) => /^(?:cards|data|deck|rows|items)$/i.test(key));
    const [only, ...others] = likely.length > 0 ? likely : containers;
    return only && others.length === 0 ? this.sheetsIn(only[1], kind, depth + 1) : [];
  }

  private sheetOf({ children = [] }: Node, kind: CardKind): Sheet {
    if (children.length > MAX_ROWS) throw new Unreadable('too-large', deckText.tooManyCards);
    const rows = children.map((card): Row => {
      const [line, cells] = [this.lineAt(card.offset), this.cellsOf(card, kind, 0)];
      return cells ? { line, cells } : { line, cells: [], fault: text.notACard };
    });
    return {
      rows: rows.filter(({ cells, fault }) => fault ?? cells.some(Boolean)),
      notes: [],
      onlyCards: true,
    };
  }

  private cellsOf(node: Node, kind: CardKind, depth: number): string[] | undefined {
    if (node.type === 'null') return [''];
    if (node.type === 'string') return [tidyCell(String(node.value))];
    if (!node.children) return [this.source.slice(node.offset, node.offset + node.length)];
    const parts = node.type === 'array' ? node.children : this.cardFields(node, kind);
    if (!parts || depth >= MAX_DEPTH) return undefined;
    const cells = parts.map((part) => this.cellsOf(part, kind, depth + 1));
    return cells.every((part) => part !== undefined) ? cells.flat() : undefined;
  }

  private cardFields(object: Node, kind: CardKind): Node[] | undefined {
    const fields = fieldsOf(object);
    const labels = fields.map(([key]) => labelOf(key, kind));
    const places = cardColumns(labels, kind, CELLS[kind].max === 1);
    if (places.includes(-1) || (places.length === 0 && fields.length > 1)) return undefined;
    return (places.length > 0 ? places : [0]).flatMap((place) => fields[place]?.[1] ?? []);
  }

  /** Cards are asked for in order, so counting on from the last one reads the text once. */
  private lineAt(offset: number): number {
    if (offset < this.cursor.offset) this.cursor = { offset: 0, line: 1 };
    for (; this.cursor.offset < offset; this.cursor.offset++)
      if (this.source[this.cursor.offset] === '\n') this.cursor.line++;
    return this.cursor.line;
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
    const root = deck.parse();
    const sheets = root ? deck.sheetsIn(root, kind) : [];
    if (root && sheets.length === 0) throw new Unreadable('unreadable', text.notAList, 1);
    return sheets;
  } catch (error) {
    // The parser is recursive.
    throw error instanceof RangeError ? new Unreadable('unreadable', text.tooDeep) : error;
  }
}

/** The part of saxen that we use; it ships no types. */
declare module 'saxen' {
  export class Parser {
    on(event: 'openTag', handle: (name: string, attributes: () => Record<string, string>) => void): this;
    on(event: 'closeTag' | 'text' | 'cdata', handle: (value: string) => void): this;
    /** Throws at malformed XML. */
    parse(xml: string): void;
  }
}

import { shareWithInterval } from '../bench/statistics';

/** A reader's labels for one line, and the editor's ratings. */
export interface Judged {
  reads: boolean;
  funny: boolean;
  sense: number;
  fun: number;
}

const PASS = 0.7;
const AMUSED = 0.5;

export function figuresOf(lines: readonly Judged[]): string {
  const share = (name: string, among: readonly Judged[], holds: (line: Judged) => boolean): string => {
    const count = among.filter(holds).length;
    return `${name}: ${count} of ${among.length}, ${shareWithInterval(count, among.length)}`;
  };
  const passes = ({ sense }: Judged): boolean => sense >= PASS;
  return [
    share('Read', lines, ({ reads }) => reads),
    share('Funny', lines, ({ funny }) => funny),
    share(`Read, of those rated ${PASS} or more`, lines.filter(passes), ({ reads }) => reads),
    share(
      `Rated ${PASS} or more, of those that read`,
      lines.filter(({ reads }) => reads),
      passes,
    ),
    share(
      'Funny, of those that the editor expects to be',
      lines.filter(({ fun }) => fun >= AMUSED),
      ({ funny }) => funny,
    ),
  ].join('\n');
}

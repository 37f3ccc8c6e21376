import { decodeXML } from 'entities/decode';
import { format, isDateFormat } from 'numfmt';
import { tidyCell } from '../card-rules';
import type { Attributes, VisitPart } from './office-package';
import { limitCells } from './sheet';

const DAYS_1900_TO_1904 = 1462;
/** The formats that a workbook names by number alone. Number 14 follows the reader's locale, so it gets a neutral form. */
const STANDARD_FORMATS: Record<number, string> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'yyyy-mm-dd',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'yyyy-mm-dd h:mm',
  45: 'mm:ss',
};

const tidyString = (raw: string): string =>
  tidyCell(raw.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16))));

/** A cell as the spreadsheet shows it: 7 in the format 000 is "007". */
export type Show = (raw: string, cell: Attributes) => string;

export async function readCellTexts(
  visit: VisitPart,
  links: Map<string, string>,
  from1904: boolean,
): Promise<Show> {
  const strings: string[] = [];
  let runs = '';
  await visit(links.get('sharedStrings') ?? 'xl/sharedStrings.xml', {
    // rPh is a guide to pronunciation.
    t: (_, run, parent) => (runs += parent === 'rPh' ? '' : run),
    si() {
      limitCells(strings.push(tidyString(runs)));
      runs = '';
    },
  });
  const [codes, styles] = [new Map(Object.entries(STANDARD_FORMATS)), [] as (string | undefined)[]];
  await visit(links.get('styles') ?? 'xl/styles.xml', {
    numFmt: ({ numFmtId: id, formatCode: code = '' }) =>
      id && code.length < 256 && codes.set(id, decodeXML(code)),
    xf: ({ numFmtId = '' }, _, parent) => parent === 'cellXfs' && styles.push(codes.get(numFmtId)),
  });

  return (raw, { t: type = 'n', s: style = '0' }) => {
    if (type === 's') return raw === '' ? '' : (strings[Number(raw)] ?? '');
    if (type === 'b') return raw === '1' ? 'TRUE' : 'FALSE';
    const [value, code] = [Number(raw), styles[Number(style)]];
    if (type !== 'n' || raw === '' || !Number.isFinite(value)) return tidyString(raw);
    // A spreadsheet keeps 15 digits; any more are noise from binary fractions.
    if (!code || /^(?:general|@)$/i.test(code)) return String(Number(value.toPrecision(15)));
    const days = from1904 && isDateFormat(code) ? DAYS_1900_TO_1904 : 0;
    return tidyCell(format(code, value + days, { throws: false }));
  };
}

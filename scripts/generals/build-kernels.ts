// Writes resources/generals/kernels.wasm: the value network's inner loops, in WebAssembly for its SIMD.
// Addresses and strides are in bytes, values are 32-bit floats, and a matrix has one row per input.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { range } from '@shared/lists';
import { installOnDemand } from '../on-demand';

interface Wabt {
  parseWat(name: string, text: string): { toBinary(options: object): { buffer: Uint8Array } };
}

const get = (name: string): string => `(local.get $${name})`;
const plus = (a: string, b: string): string => `(i32.add ${get(a)} ${get(b)})`;
const advance = (name: string, by: string | number): string =>
  `(local.set $${name} (i32.add ${get(name)} ${typeof by === 'number' ? `(i32.const ${by})` : get(by)}))`;
const locals = (type: string, ...names: string[]): string =>
  names.map((name) => `(local $${name} ${type})`).join(' ');
const kernel = (name: string, params: string[], body: string): string =>
  `(func (export "${name}") ${params.map((param) => `(param $${param} i32)`).join(' ')} ${body})`;

/** Runs the body at least once, for `counter` = 0, step, 2 × step… below `limit`. */
const loop = (counter: string, step: number, limit: string, body: string): string => `
  (local.set $${counter} (i32.const 0))
  (loop ${body} ${advance(counter, step)} (br_if 0 (i32.lt_u ${get(counter)} ${get(limit)})))`;

// Eight registers hold a block of 32 outputs while the rows stream past.
const SUMS = range(8).map((lane) => `sum${lane}`);
const eachSum = (code: (sum: string, offset: string) => string): string =>
  SUMS.map((sum, lane) => code(sum, `offset=${16 * lane}`)).join('\n');
const ZERO = '(v128.const i32x4 0 0 0 0)';
const clearSums = eachSum((sum) => `(local.set $${sum} ${ZERO})`);
const accumulate = (term: (cell: string) => string): string =>
  eachSum(
    (sum, offset) =>
      `(local.set $${sum} (f32x4.add ${get(sum)} ${term(`(v128.load ${offset} ${get('row')})`)}))`,
  );
const storeSums = (finish: (sum: string) => string): string =>
  eachSum((sum, offset) => `(v128.store ${offset} ${plus('out', 'block')} ${finish(get(sum))})`);
const relu = (value: string): string => `(f32x4.pmax ${value} ${ZERO})`;

/** out = relu(the sum of the rows whose addresses are listed). */
const gather = kernel(
  'gather',
  ['out', 'list', 'listBytes', 'stride'],
  `${locals('i32', 'block', 'item', 'row')} ${locals('v128', ...SUMS)}
  ${loop(
    'block',
    128,
    'stride',
    `${clearSums}
    ${loop(
      'item',
      4,
      'listBytes',
      `
      (local.set $row (i32.add (i32.load ${plus('list', 'item')}) ${get('block')}))
      ${accumulate((cell) => cell)}`,
    )}
    ${storeSums(relu)}`,
  )}`,
);

/** out = finish(input × matrix). */
const product = (name: string, finish: (sum: string) => string): string =>
  kernel(
    name,
    ['out', 'input', 'inputBytes', 'matrix', 'stride'],
    `${locals('i32', 'block', 'item', 'row')} ${locals('v128', 'scale', ...SUMS)}
    ${loop(
      'block',
      128,
      'stride',
      `${clearSums}
      (local.set $row ${plus('matrix', 'block')})
      ${loop(
        'item',
        4,
        'inputBytes',
        `
        (local.set $scale (v128.load32_splat ${plus('input', 'item')}))
        ${accumulate((cell) => `(f32x4.mul ${cell} ${get('scale')})`)}
        ${advance('row', 'stride')}`,
      )}
      ${storeSums(finish)}`,
    )}`,
  );

/** out[row] = that row of the matrix · vector. */
const dots = kernel(
  'dots',
  ['out', 'outBytes', 'matrix', 'vector', 'stride'],
  `${locals('i32', 'item', 'cell')} ${locals('v128', 'sum')}
  ${loop(
    'item',
    4,
    'outBytes',
    `
    (local.set $sum ${ZERO})
    ${loop(
      'cell',
      16,
      'stride',
      `(local.set $sum (f32x4.add ${get('sum')}
      (f32x4.mul (v128.load ${plus('matrix', 'cell')}) (v128.load ${plus('vector', 'cell')}))))`,
    )}
    (f32.store ${plus('out', 'item')}
      ${range(4)
        .map((lane) => `(f32x4.extract_lane ${lane} ${get('sum')})`)
        .reduce((a, b) => `(f32.add ${a} ${b})`)})
    ${advance('matrix', 'stride')}`,
  )}`,
);

const addToRow = (term: string): string =>
  loop(
    'cell',
    16,
    'stride',
    `(v128.store ${plus('row', 'cell')} (f32x4.add (v128.load ${plus('row', 'cell')}) ${term}))`,
  );
const VECTOR_CELL = `(v128.load ${plus('vector', 'cell')})`;

/** Each row of the matrix += its input × vector. For training. */
const outer = kernel(
  'outer',
  ['row', 'input', 'inputBytes', 'vector', 'stride'],
  `${locals('i32', 'item', 'cell')} ${locals('v128', 'scale')}
  ${loop(
    'item',
    4,
    'inputBytes',
    `
    (local.set $scale (v128.load32_splat ${plus('input', 'item')}))
    (if (v128.any_true ${get('scale')}) (then ${addToRow(`(f32x4.mul ${VECTOR_CELL} ${get('scale')})`)}))
    ${advance('row', 'stride')}`,
  )}`,
);

/** The row `shift` bytes after each listed address += vector. For training. */
const scatter = kernel(
  'scatter',
  ['shift', 'list', 'listBytes', 'vector', 'stride'],
  `${locals('i32', 'item', 'cell', 'row')}
  ${loop(
    'item',
    4,
    'listBytes',
    `
    (local.set $row (i32.add (i32.load ${plus('list', 'item')}) ${get('shift')}))
    ${addToRow(VECTOR_CELL)}`,
  )}`,
);

/** vector = 0 wherever the activation is 0: the slope of relu. For training. */
const gate = kernel(
  'gate',
  ['vector', 'activation', 'stride'],
  `${locals('i32', 'cell')}
  ${loop(
    'cell',
    16,
    'stride',
    `(v128.store ${plus('vector', 'cell')}
    (v128.and ${VECTOR_CELL} (f32x4.gt (v128.load ${plus('activation', 'cell')}) ${ZERO})))`,
  )}`,
);

const source = `(module (import "host" "memory" (memory 1))
  ${[gather, product('product', (sum) => sum), dots, outer, scatter, gate].join('\n')})`;

const loadWabt = createRequire(import.meta.url)(installOnDemand('wabt', '1.0.39')) as () => Promise<Wabt>;
const { buffer } = (await loadWabt()).parseWat('kernels.wat', source).toBinary({});
writeFileSync(new URL('../../resources/generals/kernels.wasm', import.meta.url), buffer);

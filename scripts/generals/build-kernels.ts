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

/** Runs the body with `scale` and `row` set for each input that is not zero. After relu, most are zero. */
const eachLiveInput = (firstRow: string, body: string): string => {
  const liveBits = range(8)
    .map(
      (lane) =>
        `(i32.shl (i32x4.bitmask (f32x4.ne (v128.load offset=${16 * lane} ${plus('input', 'chunk')}) ${ZERO})) (i32.const ${4 * lane}))`,
    )
    .reduce((a, b) => `(i32.or ${a} ${b})`);
  return loop(
    'chunk',
    128,
    'inputBytes',
    `(local.set $live ${liveBits})
    (if ${get('live')} (then (loop
      (local.set $item (i32.add (i32.shr_u ${get('chunk')} (i32.const 2)) (i32.ctz ${get('live')})))
      (local.set $scale (v128.load32_splat (i32.add ${get('input')} ${ITEM_BYTES})))
      (local.set $row (i32.add ${firstRow} (i32.mul ${get('item')} ${get('stride')})))
      ${body}
      (br_if 0 (local.tee $live (i32.and ${get('live')} (i32.sub ${get('live')} (i32.const 1))))))))`,
  );
};
const ITEM_BYTES = `(i32.shl ${get('item')} (i32.const 2))`;
const LIVE_LOCALS = `${locals('i32', 'chunk', 'live', 'item', 'row')} ${locals('v128', 'scale')}`;

/** out = input × matrix. The input holds a multiple of 32 floats. */
const product = kernel(
  'product',
  ['out', 'input', 'inputBytes', 'matrix', 'stride'],
  `${LIVE_LOCALS} ${locals('i32', 'block')} ${locals('v128', ...SUMS)}
  ${loop(
    'block',
    128,
    'stride',
    `${clearSums}
    ${eachLiveInput(
      plus('matrix', 'block'),
      accumulate((cell) => `(f32x4.mul ${cell} ${get('scale')})`),
    )}
    ${storeSums((sum) => sum)}`,
  )}`,
);

const VECTOR_CELL = `(v128.load ${plus('vector', 'cell')})`;
const ROW_CELL = `(v128.load ${plus('row', 'cell')})`;
const addToCell = (address: string, term: string): string =>
  `(v128.store ${address} (f32x4.add (v128.load ${address}) ${term}))`;

/** Stores row · vector at an address, running `also` on each cell on the way. */
const storeDot = (address: string, also = ''): string => `(local.set $sum ${ZERO})
  ${loop('cell', 16, 'stride', `(local.set $sum (f32x4.add ${get('sum')} (f32x4.mul ${ROW_CELL} ${VECTOR_CELL}))) ${also}`)}
  (f32.store ${address} ${range(4)
    .map((lane) => `(f32x4.extract_lane ${lane} ${get('sum')})`)
    .reduce((a, b) => `(f32.add ${a} ${b})`)})`;

/** out[n] = the nth row · vector. */
const dots = kernel(
  'dots',
  ['out', 'outBytes', 'row', 'vector', 'stride'],
  `${locals('i32', 'item', 'cell')} ${locals('v128', 'sum')}
  ${loop('item', 4, 'outBytes', `${storeDot(plus('out', 'item'))} ${advance('row', 'stride')}`)}`,
);

/**
 * Back-propagates the error `vector` through `product` and the relu before it: out gets the error at the input,
 * and the gradient, which lies `shift` bytes after the matrix, grows by input × vector. For training.
 */
const backward = kernel(
  'backward',
  ['out', 'input', 'inputBytes', 'matrix', 'shift', 'vector', 'stride'],
  `${LIVE_LOCALS} ${locals('i32', 'cell')} ${locals('v128', 'sum')}
  ${loop('cell', 16, 'inputBytes', `(v128.store ${plus('out', 'cell')} ${ZERO})`)}
  ${eachLiveInput(
    get('matrix'),
    storeDot(
      `(i32.add ${get('out')} ${ITEM_BYTES})`,
      addToCell(
        `(i32.add ${plus('row', 'cell')} ${get('shift')})`,
        `(f32x4.mul ${VECTOR_CELL} ${get('scale')})`,
      ),
    ),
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
    `(local.set $row (i32.add (i32.load ${plus('list', 'item')}) ${get('shift')}))
    ${loop('cell', 16, 'stride', addToCell(plus('row', 'cell'), VECTOR_CELL))}`,
  )}`,
);

const source = `(module (import "host" "memory" (memory 1))
  ${[gather, product, dots, backward, scatter].join('\n')})`;

const loadWabt = createRequire(import.meta.url)(installOnDemand('wabt', '1.0.39')) as () => Promise<Wabt>;
const { buffer } = (await loadWabt()).parseWat('kernels.wat', source).toBinary({});
writeFileSync(new URL('../../resources/generals/kernels.wasm', import.meta.url), buffer);

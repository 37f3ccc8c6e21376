import { readFileSync } from 'node:fs';
import { resourcePath } from '@main/resources';

/** The routines of scripts/generals/build-kernels.ts, which describes them. All arguments are in bytes. */
export interface Kernels {
  gather(out: number, list: number, listBytes: number, stride: number): void;
  product(out: number, input: number, inputBytes: number, matrix: number, stride: number): void;
  dots(out: number, outBytes: number, matrix: number, vector: number, stride: number): void;
  backward(
    out: number,
    input: number,
    inputBytes: number,
    matrix: number,
    shift: number,
    vector: number,
    stride: number,
  ): void;
  scatter(shift: number, list: number, listBytes: number, vector: number, stride: number): void;
}

const PAGE_BYTES = 65_536;
let compiled: WebAssembly.Module | undefined;

export function createKernels(bytes: number): { kernels: Kernels; buffer: ArrayBuffer } {
  compiled ??= new WebAssembly.Module(readFileSync(resourcePath('generals', 'kernels.wasm')));
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
  const { exports } = new WebAssembly.Instance(compiled, { host: { memory } });
  return { kernels: exports as unknown as Kernels, buffer: memory.buffer };
}

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { cachePath } from '../on-demand';
import { findProgram, runOrExit } from '../setup/commands';

/** The path of one program from conda-forge, which is installed in the cache on first use. */
export function fromConda(spec: string, program: string, flags: string[] = []): string {
  const prefix = cachePath('conda', [spec, ...flags].join('-').replace(/[^\w.]+/g, '-'));
  if (!existsSync(join(prefix, program))) {
    if (!findProgram('micromamba'))
      throw new Error(`${spec} is fetched with micromamba. Put that on the PATH.`);
    runOrExit(['micromamba', 'create', '-qy', '-p', prefix, '-c', 'conda-forge', ...flags, spec]);
  }
  return join(prefix, program);
}

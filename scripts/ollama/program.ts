import { execFile } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { cachePath } from '../on-demand';
import { findProgram } from '../setup/commands';

const VERSION = '0.24.0';
const CONDA_SPEC = `ollama=${VERSION}=cpu*`;

const prefix = cachePath('ollama', VERSION);
const program = join(prefix, 'bin', 'ollama');
// A conda environment holds its own path, so it cannot be built elsewhere and renamed into place.
const done = join(prefix, 'installed');

async function install(micromamba: string): Promise<void> {
  console.error(`Installing Ollama ${VERSION} from conda-forge in ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  await promisify(execFile)(micromamba, ['create', '-qy', '-p', prefix, '-c', 'conda-forge', CONDA_SPEC]);
  writeFileSync(done, '');
}

/** The pinned conda-forge build where it can be had, else an Ollama on the PATH. Throws the reason for neither. */
export async function ensureOllama(): Promise<string> {
  if (existsSync(done)) return program;
  const micromamba = findProgram('micromamba');
  try {
    if (!micromamba) throw new Error('neither micromamba nor ollama is on the PATH');
    await install(micromamba);
    return program;
  } catch (error) {
    const installed = findProgram('ollama');
    if (installed) return installed;
    throw error;
  }
}

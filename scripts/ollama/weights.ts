import { createHash } from 'node:crypto';
import { createWriteStream, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';

export interface PinnedModel {
  repository: string;
  commit: string;
  quantisation: string;
  /** An architecture that Ollama runs but cannot convert: see `relabel.ts`. */
  architecture?: string;
  /** Begins every reply, so that the model does not think. */
  emptyThought?: string;
  /** SHA-256 by file name. */
  files: Record<string, string>;
}

const TOKENIZER = {
  'tokenizer.json': '9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c',
  'tokenizer_config.json': '4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df',
};

export const SMALLEST = 'smollm2:135m';

/** The models that the project can set up by itself, all under Apache-2.0. */
export const PINNED_MODELS: Record<string, PinnedModel> = {
  [SMALLEST]: {
    repository: 'HuggingFaceTB/SmolLM2-135M-Instruct',
    commit: '12fd25f77366fa6b3b4b768ec3050bf629380bac',
    quantisation: 'q8_0',
    files: {
      ...TOKENIZER,
      'config.json': '8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a',
      'model.safetensors': '5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c',
    },
  },
  'smollm2:360m': {
    repository: 'HuggingFaceTB/SmolLM2-360M-Instruct',
    commit: 'a10cc1512eabd3dde888204e902eca88bddb4951',
    quantisation: 'q8_0',
    files: {
      ...TOKENIZER,
      'config.json': '224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee',
      'model.safetensors': 'e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e',
    },
  },
  'smollm2:1.7b': {
    repository: 'HuggingFaceTB/SmolLM2-1.7B-Instruct',
    commit: '31b70e2e869a7173562077fd711b654946d38674',
    quantisation: 'q4_K_M',
    files: {
      ...TOKENIZER,
      'config.json': '994f50b16abb4ae00880baefe03c10260b5bd608d2bf586f7056ca05a534feea',
      'model.safetensors': 'f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8',
    },
  },
  'smollm3:3b': {
    repository: 'HuggingFaceTB/SmolLM3-3B',
    commit: 'fcdab600285a1a9288ed2b08a38e2499bb9cca79',
    quantisation: 'q4_K_M',
    architecture: 'smollm3',
    emptyThought: '<think>\n\n</think>\n',
    files: {
      'config.json': 'c72b1031274ff4626e434d0019e88e95a767460135db9ee492eb80652b786af1',
      'tokenizer.json': '7b6a500b662a34eb3f0374db856ba4ad7de4c81040571d78dc0d357238930005',
      'tokenizer_config.json': '59a64b39f05ee0acf7479bbccf99a44d9e481c1a4a494eb03838ae3c35eb29be',
      'model-00001-of-00002.safetensors': 'e5eed4113a925264c33e3cdf76cd9f547c06a207ef2270914a7274a2bf685ffd',
      'model-00002-of-00002.safetensors': '6c3ad90646457295723e4da5ee8afac47006e20407b122df5174693dd8d68a43',
    },
  },
};

async function download(url: string, path: string, sha256: string): Promise<void> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
  const partial = `${path}.${process.pid}`;
  const hash = createHash('sha256');
  try {
    await pipeline(
      response.body as AsyncIterable<Uint8Array>,
      async function* (chunks) {
        for await (const chunk of chunks) {
          hash.update(chunk);
          yield chunk;
        }
      },
      createWriteStream(partial),
    );
    if (hash.digest('hex') !== sha256) throw new Error(`${url} does not have the pinned checksum`);
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}

export async function downloadWeights(
  { repository, commit, files }: PinnedModel,
  folder: string,
): Promise<void> {
  const hub = process.env.HF_ENDPOINT ?? 'https://huggingface.co';
  mkdirSync(folder, { recursive: true });
  for (const [file, sha256] of Object.entries(files)) {
    const path = join(folder, file);
    if (!existsSync(path)) await download(`${hub}/${repository}/resolve/${commit}/${file}`, path, sha256);
  }
}

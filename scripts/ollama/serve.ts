import { Argument, Command } from 'commander';
import { OwnOllama } from './server';
import { PINNED_MODELS, SMALLEST } from './weights';

const program = new Command('npx tsx scripts/ollama/serve.ts')
  .description('Sets up a real Ollama with small models, and runs it on loopback until interrupted.')
  .addArgument(new Argument('[models...]', `${SMALLEST} by default`).choices(Object.keys(PINNED_MODELS)))
  .option('--port <number>', 'a free one by default', Number)
  .option('--fetch-only', 'stop once everything is in the cache')
  .parse();
const { port, fetchOnly } = program.opts<{ port?: number; fetchOnly?: boolean }>();

const ollama = await OwnOllama.start(port);
for (const name of program.args.length > 0 ? program.args : [SMALLEST]) await ollama.ensureModel(name);
if (fetchOnly) await ollama.kill();
else console.log(`OLLAMA_HOST=${ollama.host}`);

import type { Command } from 'commander';
import { errorCode } from '../storage/disk';
import { wholeNumber } from './arguments';

async function serve(options: { port: number; lan: boolean }): Promise<void> {
  const [{ startHost }, { serveHost }] = await Promise.all([
    import('../host/start'),
    import('../host/serve-host'),
  ]);
  const host = startHost();
  const serving = await serveHost(host, options).catch((error: unknown) => {
    void host.close();
    if (errorCode(error) !== 'EADDRINUSE') throw error;
    throw new Error(`port ${options.port} is taken; choose another with --port`);
  });
  const [own, ...others] = serving.addresses;
  console.log(
    [`Spare Seat is at ${own}`, ...others.map((other) => `From another device: ${other}`)].join('\n'),
  );
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(
      signal,
      () => void Promise.all([serving.close(), host.close()]).finally(() => process.exit()),
    );
  }
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the whole app to a browser; whoever has the printed address is the host')
    .option('--port <number>', 'the port; 0 takes any free one', wholeNumber(0, 65535), 0)
    .option('--lan', 'listen on every network, not only on this computer', false)
    .action(serve);
}

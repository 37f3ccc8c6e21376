#!/usr/bin/env node
import { Command } from 'commander';
import { messageOf } from '@shared/result';
import { version } from '../../package.json';
import { addArenaCommand } from './arena-command';
import { addDeckCommand } from './deck-command';
import { addModelCommand } from './model-command';
import { addServeCommand } from './serve-command';

const program = new Command('spare-seat')
  .description('Generals, Crazy the Scorpion and Crazy Theory, without the window.')
  .version(version)
  // A wrong call gets one line.
  .showSuggestionAfterError(false);

addServeCommand(program);
addArenaCommand(program);
addDeckCommand(program);
addModelCommand(program);
program
  .command('engine')
  .description('answer one JSON request a line on stdin with one JSON reply a line on stdout')
  .action(async () => {
    // Generals' search has time limits, which its first call would miss if it began cold.
    await (await import('./engine/generals')).warmUp();
    await (await import('./engine/serve-lines')).serveLines(process.stdin, process.stdout);
  });

// The reader of a pipe may stop early, as `head` does.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

if (process.argv.length <= 2)
  program.error('error: name a command: serve, arena, deck, model or engine (see --help)');
await program.parseAsync().catch((error: unknown) => program.error(`error: ${messageOf(error)}`));

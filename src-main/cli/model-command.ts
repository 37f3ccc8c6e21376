import { InvalidArgumentError, type Command } from 'commander';
import { modelNameSchema } from '@shared/contract/models';

function modelName(typed: string): string {
  const name = modelNameSchema.safeParse(typed);
  if (!name.success) throw new InvalidArgumentError('Give a name of 1 to 200 characters.');
  return name.data;
}

export function addModelCommand(program: Command): void {
  const model = program.command('model').description('work with the models of a local Ollama');
  model
    .command('check')
    .description('audition a model, job by job, and remember the result for the app and the engine')
    .argument('<name>', 'as "ollama list" gives it', modelName)
    .option('--json', 'print the report card as one line of JSON', false)
    .action(async (name: string, { json }: { json: boolean }) => {
      const checked = await (await import('./model-check')).checkModel(name, json);
      if (!checked.ok) program.error(`error: ${checked.error.message}`);
    });
  // Left alone, a wrong call would get the whole help instead of one line.
  model
    .helpCommand(true)
    .allowExcessArguments()
    .action(() => program.error('error: name a model command: check (see model --help)'));
}

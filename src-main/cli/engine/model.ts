import { z } from 'zod';
import { modelNameSchema } from '@shared/contract/models';
import type { Rating } from '@shared/games/scorpion/advice';
import { accept } from '@shared/result';
import { parse } from '@shared/validation';
import { inlineThinker } from '../../bots/thinker';
import type { Consultant } from '../../model/consultant';
import { findHome } from '../../storage/home';
import { SettingsStore } from '../../storage/settings';
import type { Operation } from './operation';

const DEFAULT_MS = 60_000;
const LONGEST_MS = 3_600_000;
/** Kept back from `ms` for repairing what the model wrote, and for replying. */
const reserveOf = (ms: number): number => Math.min(1000, 40 + ms / 5);

const modelRequestSchema = z.object({
  model: modelNameSchema,
  ms: z.number().min(0).max(LONGEST_MS).default(DEFAULT_MS),
});

/** Gets a request that the built-in operation has accepted, and its reply. */
type Form = (model: Consultant, request: unknown, builtIn: object) => Promise<object>;

const FORMS: Record<string, Form> = {
  async 'theory.chain'(model, request, builtIn) {
    const { round, bot, seed } = (await import('./theory')).chainRequestSchema.parse(request);
    const { writeList } = await import('../../bots/theory/assisted/list');
    const order = { bot, turn: seed, task: round, seed };
    const { words, source } = await writeList(model, order, { thinker: inlineThinker });
    return source === 'builtin' ? { ...builtIn, source } : { words, source };
  },
  async 'scorpion.judge'(model, request, builtIn) {
    const { cards } = (await import('./scorpion')).judgeRequestSchema.parse(request);
    const { printed, sayOf, senseByModel } = await import('../../bots/scorpion/assisted/judge');
    const { blend } = await import('../../bots/scorpion/opinions');
    const modelSense = await senseByModel(model.ask, printed(cards));
    if (modelSense === null) return blend(builtIn as Rating, {});
    return { ...blend(builtIn as Rating, { score: modelSense, say: sayOf(model) }), modelSense };
  },
};

/** Each request stands alone: it says how long it will wait, so no earlier failure is held against it. */
async function consult(
  model: string,
  endsAt: number,
  work: (model: Consultant) => Promise<object>,
): Promise<object> {
  const { addressForCommands } = await import('../../model/ollama/address');
  const { consultOnce } = await import('../../model/once');
  const { ReportCards } = await import('../../audition/report-cards');
  const { EXAMS } = await import('../../audition/exams');
  const { trustOf } = new ReportCards(findHome(), console.error, EXAMS);
  const setting = (): string => new SettingsStore(findHome(), console.error).current.ollamaHost;
  const address = addressForCommands(setting, process.env.OLLAMA_HOST);
  const { result, fault } = await consultOnce(address, model, endsAt - performance.now(), work, trustOf);
  return fault ? { ...result, fault: { code: fault.kind, message: fault.explain(model) } } : result;
}

function withModel(builtIn: Operation, form: Form): Operation {
  return async (request) => {
    if (typeof request !== 'object' || request === null || !('model' in request)) return builtIn(request);
    const started = performance.now();
    const asked = parse(modelRequestSchema, request);
    if (!asked.ok) return asked;
    const reply = await builtIn(request);
    if (!reply.ok) return reply;
    const { model, ms } = asked.value;
    return accept(
      await consult(model, started + ms - reserveOf(ms), (consultant) =>
        form(consultant, request, reply.value),
      ),
    );
  };
}

/** Adds the `"model"` form to the operations that have one. */
export const withModels = (operations: Record<string, Operation>): Record<string, Operation> =>
  Object.fromEntries(
    Object.entries(operations).map(([op, builtIn]) => [
      op,
      FORMS[op] ? withModel(builtIn, FORMS[op]) : builtIn,
    ]),
  );

import { sayablePart } from '../vetting/sayable';
import type { Vetted } from './ollama/catalogue';
import { complete } from './ollama/complete';
import type { Answer, Question } from './question';
import { withDeadline } from './waiting';

/** Every question goes through here. Null where the answer is not fit to show; throws a `Fault`. */
export async function request<T>(
  model: Vetted,
  question: Question<T>,
  ms: number,
  signal: AbortSignal,
): Promise<Answer<T> | null> {
  const answer = await withDeadline(ms, signal, (deadline) => complete(model, question, deadline.signal));
  const value = sayablePart(answer.value);
  return value === undefined ? null : { ...answer, value: value as T };
}

const REMEMBERED = 32;

/** The latest answers at each open table, so that thirty spectators with one question cost one answer. */
export class AnswerMemory {
  private readonly tables = new WeakMap<AbortSignal, Map<string, Promise<unknown>>>();

  /** `table` is the signal that its closing aborts. A failure is not remembered. */
  once(table: AbortSignal, question: string, think: () => Promise<unknown>): Promise<unknown> {
    const answers = this.tables.get(table) ?? new Map<string, Promise<unknown>>();
    this.tables.set(table, answers);
    const known = answers.get(question);
    if (known) return known;

    const answer = think();
    answers.set(question, answer);
    answer.catch(() => answers.delete(question));
    const [oldest] = answers.keys();
    if (oldest && answers.size > REMEMBERED) answers.delete(oldest);
    return answer;
  }
}

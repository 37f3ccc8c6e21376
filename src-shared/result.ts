/** Why something was not done: a stable code for programs and a sentence for the player. */
export interface Refusal {
  code: string;
  message: string;
}

export type Refused = { ok: false; error: Refusal };
export type Result<T> = { ok: true; value: T } | Refused;

export const accept = <T>(value: T): Result<T> => ({ ok: true, value });
export const refuse = (code: string, message: string): Refused => ({ ok: false, error: { code, message } });

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

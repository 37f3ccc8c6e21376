import { randomInt } from 'node:crypto';
import { CODE_LENGTH } from '@shared/party';
import { accept, refuse, type Result } from '@shared/result';
import { partyText } from '@shared/text/party';
import { Allowance } from '@shared/allowance';
import { WRONG_CODES, WRONG_CODES_PER_ADDRESS } from './limits';

/** Without vowels a code spells nothing, and nobody mistakes an O or an I for a digit. */
const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';

export const newCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => LETTERS.charAt(randomInt(LETTERS.length))).join('');

/** Slows down guessing, from one address and from all together. */
export class CodeCheck {
  private readonly everyone = new Allowance(WRONG_CODES);
  private readonly byAddress = new Map<string, Allowance>();

  check(given: string, code: string, from: string): Result<null> {
    const own = this.byAddress.get(from) ?? new Allowance(WRONG_CODES_PER_ADDRESS);
    // The right code is refused too, or the refusal would tell a guesser which one it is.
    const waitMs = Math.max(own.waitMs(), this.everyone.waitMs());
    if (waitMs > 0) return refuse('throttled', partyText.throttled(Math.ceil(waitMs / 1000)));
    if (given === code) return accept(null);
    this.byAddress.set(from, own);
    own.spend();
    this.everyone.spend();
    return refuse('wrong-code', partyText.wrongCode);
  }
}

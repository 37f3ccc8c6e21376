import type { Review, ReviewedStep } from '@shared/games/theory/advice';
import type { ListView } from '@shared/games/theory/contract';
import { PERSONALITY_IDS } from '@shared/games/theory/bots';
import { at, maxBy, range } from '@shared/lists';
import { REVIEW_TEXT } from '@shared/text/theory-review';
import { audienceOf, type Member } from './company';
import { worstFlaw } from './impression';
import { judge, LOVED, type Moment } from './merit';
import { personalityOf } from './personalities';
import { readEntries, type Reading, type ReadStep } from './reading';

const LONG_LIST = 18;

function noteOn({ kind, from, trusted, chestnut, inJoke }: ReadStep, { kind: delight, joy }: Moment): string {
  const { notes } = REVIEW_TEXT;
  if (inJoke) return notes.noted;
  if (trusted) return kind === 'private' ? notes.inJoke : notes.benefit;
  if (joy < LOVED) return notes[kind];
  if (delight === 'turn') return notes.turn(from.text);
  if (delight === 'theme') return notes.theme;
  return delight === 'pun' && chestnut ? notes.oldPun : notes[kind];
}

function tipFor(reading: Reading, steps: ReviewedStep[]): string {
  const { tips } = REVIEW_TEXT;
  const flaw = worstFlaw(reading);
  if (flaw) return tips[flaw];
  const count = (verdict: ReviewedStep['verdict']) => steps.filter((step) => step.verdict === verdict).length;
  const lost = steps.find(({ verdict }) => verdict === 'lost');
  if (count('lost') * 2 > steps.length) return tips.nonsense;
  if (lost) return tips.lost(lost.from, lost.to);
  if (!reading.steps.some(({ turn }) => turn > 0.5)) return tips.turn;
  if (!reading.steps.some(({ kind }) => kind === 'pun')) return tips.pun;
  if (!reading.steps.some(({ kind }) => kind === 'saying')) return tips.saying;
  if (steps.slice(-2).every(({ verdict }) => verdict !== 'loved')) return tips.punchline;
  return steps.length > LONG_LIST || count('followed') > 2 * count('loved') ? tips.trim : tips.none;
}

/** How the table's bots heard a list. With none to hear it, all six personalities do. `voucherOf` names the model that vouched for a step. */
export function reviewOf(
  list: ListView | undefined,
  company: Member[],
  voucherOf: (step: number) => string | undefined = () => undefined,
): Review {
  if (!list || list.entries.length < 2)
    return {
      steps: [],
      summary: list?.paper ? REVIEW_TEXT.paper : REVIEW_TEXT.blank,
      tip: REVIEW_TEXT.tips.type,
    };

  const reading = readEntries(list.entries, range(list.entries.length).filter(voucherOf));
  const everyone = PERSONALITY_IDS.map((id) => personalityOf(id));
  const panel = audienceOf(list, company, everyone).map(({ seat, personality }) => ({
    seat,
    moments: judge(reading, personality).moments,
  }));

  const steps = reading.steps.map((step, index): ReviewedStep => {
    const views = panel.map(({ seat, moments }) => ({ seat, moment: at(moments, index) }));
    const fans = step.followed ? views.filter(({ moment }) => moment.joy >= LOVED) : [];
    const voucher = step.vouched && voucherOf(index);
    return {
      from: step.from.text,
      to: step.to.text,
      verdict: fans.length > 0 ? 'loved' : step.followed ? 'followed' : step.trusted ? 'trusted' : 'lost',
      lovedBy: fans.flatMap(({ seat }) => seat ?? []),
      note: voucher
        ? REVIEW_TEXT.notes.vouched(voucher)
        : noteOn(step, maxBy(views, ({ moment }) => moment.joy).moment),
    };
  });
  const followed = reading.steps.filter((step) => step.followed).length;
  const loved = steps.filter(({ verdict }) => verdict === 'loved').length;
  return { steps, summary: REVIEW_TEXT.summary(followed, loved, steps.length), tip: tipFor(reading, steps) };
}

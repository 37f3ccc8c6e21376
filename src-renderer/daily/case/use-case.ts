import { computed, ref, shallowRef } from 'vue';
import type { CaseView } from '@shared/contract/daily';
import type { Day } from '@shared/days';
import type { PersonalityId } from '@shared/games/theory/bots';
import { isCracked, type CaseStep } from '@shared/games/theory/case';
import { at } from '@shared/lists';
import type { Result } from '@shared/result';
import { caseText } from '@shared/text/daily-case';
import { NUDGE_TEXT } from '@shared/text/theory-bots';
import { ask } from '../../bridge';
import { playSound } from '../../kit/sound';
import { useDay } from '../use-day';

export interface Remark {
  bot: PersonalityId;
  text: string;
  refused?: boolean;
}

const SPEAKERS: Record<CaseStep['link'], PersonalityId> = {
  obvious: 'plain',
  sideways: 'rambler',
  saying: 'fan',
  pun: 'punster',
  stretch: 'paranoid',
};

function remarkOn(trail: CaseStep[]): Remark {
  const step = trail.at(-1);
  if (!step) return { bot: 'plain', text: caseText.howTo };
  const lines = step.role ? caseText.arrests : caseText.remarks[step.link];
  const turn = trail.filter(({ role, link }) => (step.role ? role : !role && link === step.link)).length;
  return { bot: step.role ? 'paranoid' : SPEAKERS[step.link], text: at(lines, (turn - 1) % lines.length) };
}

/** "Ice cream" is "I _ _   _ _ _ _ _". */
const shapeOf = (word: string): string =>
  [...word]
    .map((letter, index) => (index > 0 && /\p{L}/u.test(letter) ? '_' : letter.replace(' ', '\u00a0')))
    .join('\u00a0');

export function useCase(day: Day) {
  const { view, problem, load } = useDay('daily.case', day);
  const refusal = shallowRef<Remark | null>(null);
  /** A nudge gives the shape of its word first, and the word only when asked again. */
  const told = ref(false);
  let busy = false;

  const last = computed(() => view.value?.trail.at(-1)?.text ?? view.value?.cards.keyword ?? '');
  const isHalfTold = computed(() => {
    const nudge = view.value?.nudge;
    return !!nudge && nudge.word !== nudge.toward && !told.value;
  });

  const remark = computed((): Remark => {
    const nudge = view.value?.nudge;
    if (refusal.value) return refusal.value;
    if (!nudge) return remarkOn(view.value?.trail ?? []);
    const { word, toward } = nudge;
    if (isHalfTold.value) return { bot: 'scholar', text: caseText.clue(shapeOf(word), toward) };
    const text =
      word === toward ? NUDGE_TEXT.arrive(last.value, word) : NUDGE_TEXT.step(last.value, word, toward);
    return { bot: 'scholar', text };
  });

  async function change(send: (board: { day: Day; steps: number }) => Promise<Result<CaseView>>) {
    if (busy || !view.value) return false;
    busy = true;
    const reply = await send({ day, steps: view.value.trail.length });
    busy = false;
    if (reply.ok) [view.value, refusal.value, told.value] = [reply.value, null, false];
    else {
      const { code, message } = reply.error;
      const text = code === 'not-followed' ? `${message} ${caseText.free}` : message;
      refusal.value = { bot: 'plain', text, refused: true };
      playSound('refuse');
      if (code === 'stale') await load();
    }
    return reply.ok;
  }

  async function step(text: string): Promise<boolean> {
    const pinned = await change((board) => ask('daily.step', { ...board, text }));
    const trail = view.value?.trail ?? [];
    if (pinned) playSound(isCracked(trail) ? 'win' : trail.at(-1)?.role ? 'token' : 'pin');
    return pinned;
  }

  async function nudge(): Promise<void> {
    if (!view.value?.nudge) return void (await change((board) => ask('daily.nudge', board)));
    [told.value, refusal.value] = [true, null];
  }

  const takeBack = () => change((board) => ask('daily.takeBack', board));

  return { view, problem, load, last, remark, isHalfTold, step, nudge, takeBack };
}

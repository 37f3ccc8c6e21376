import { inject, provide, shallowReactive, watch, type InjectionKey } from 'vue';
import type { Occupant } from '@shared/contract/snapshot';
import type { Question, Reaction, Review } from '@shared/games/theory/advice';
import { remarkKey } from '@shared/games/theory/model-work';
import { listWork } from '@shared/games/theory/works';
import type { Seat } from '@shared/games/types';
import { useSettings } from '@renderer/stores/settings';
import { useAuthors } from '@renderer/table/authors';
import { useTheory } from '../use-theory';

export interface Remark extends Omit<Reaction, 'seat'> {
  /** Whoever sat there when it was said. Null is a voice from the room. */
  speaker: Occupant | null;
  /** Set where a model wrote it. */
  model?: string;
}

/** What the bots make of this round's lists, as far as they have answered. */
interface Opinions {
  remarksOn(seat: Seat): Remark[];
  /** Only the lists of the people at this screen are reviewed unasked. */
  reviewOf(seat: Seat): Review | undefined;
  askForReview(seat: Seat): Promise<Review | undefined>;
}

const opinionsKey: InjectionKey<Opinions> = Symbol('theory opinions');

/** Asks once a round about each wanted seat. What went unanswered is asked again at the table's next change. */
function useAnswers<Answer>(wanted: () => Seat[], ask: (seat: Seat) => Promise<Answer | undefined>) {
  const { round } = useTheory();
  const answers = shallowReactive(new Map<string, Answer | undefined>());
  const keyOf = (seat: Seat): string => `${round.value.number}:${seat}`;

  async function askOnce(seat: Seat): Promise<void> {
    const key = keyOf(seat);
    if (answers.has(key)) return;
    answers.set(key, undefined);
    const answer = await ask(seat);
    if (answer === undefined) answers.delete(key);
    else answers.set(key, answer);
  }

  watch(wanted, (seats) => seats.forEach((seat) => void askOnce(seat)), { immediate: true });
  return (seat: Seat) => (wanted().includes(seat) ? answers.get(keyOf(seat)) : undefined);
}

export function provideOpinions(): void {
  const { table, view, round } = useTheory();
  const settings = useSettings();
  const { authorOf } = useAuthors();

  async function ask(question: Question) {
    const position = { step: table.snapshot.value.step, seat: view.value.seat ?? 0 };
    const answer = await table.advise(question, table.replaying ? position : undefined);
    return answer.ok ? answer.value : undefined;
  }

  async function askForRemarks(seat: Seat): Promise<Remark[] | undefined> {
    const { seats } = table.snapshot.value;
    const answer = await ask({ topic: 'reactions', seat });
    if (answer?.topic !== 'reactions') return undefined;
    return answer.reactions.map(({ seat: by, ...said }) => ({
      ...said,
      speaker: seats.find((_status, index) => index === by)?.occupant ?? null,
    }));
  }

  async function askForReview(seat: Seat): Promise<Review | undefined> {
    const answer = await ask({ topic: 'review', seat });
    return answer?.topic === 'review' ? answer : undefined;
  }

  const told = (): Seat[] =>
    ['read', 'vote', 'continue'].includes(view.value.phase)
      ? round.value.lists.flatMap(({ seat, told }) => (told ? seat : []))
      : [];
  const isOurs = (seat: Seat): boolean => seat === view.value.seat || table.localSeats.value.includes(seat);

  const builtInRemarksOn = useAnswers(() => (settings.values.tableTalk ? told() : []), askForRemarks);
  const reviewOf = useAnswers(() => (round.value.votes ? told().filter(isOurs) : []), askForReview);

  /** A model's remark comes first, as soon as there is one. The seats that it plays take turns to say it. */
  function remarksOn(seat: Seat): Remark[] {
    const builtIn = builtInRemarksOn(seat) ?? [];
    const { seats, written } = table.snapshot.value;
    const { text, model } = written?.[remarkKey(round.value.number, seat)] ?? {};
    if (!text || builtIn.length === 0) return builtIn;
    const speaker = seats
      .slice(1)
      .map((_status, turn) => authorOf((seat + turn + 1) % seats.length, listWork(round.value.number)))
      .find((occupant) => occupant.kind === 'bot' && occupant.model === model);
    const others = builtIn.filter((remark) => remark.speaker?.name !== speaker?.name);
    return [{ speaker: speaker ?? null, mood: 'nod', text, model }, ...others.slice(0, 1)];
  }

  provide(opinionsKey, { remarksOn, reviewOf, askForReview });
}

export function useOpinions(): Opinions {
  const opinions = inject(opinionsKey);
  if (!opinions) throw new Error('This component belongs inside a Crazy Theory table');
  return opinions;
}

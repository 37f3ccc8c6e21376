import { seedFrom } from '@shared/random';
import { shares, type Ask } from '../model/question';
import { isTactless } from '../words/tact';
import { action, character, nounPhrase, state, type Phrase } from './phrases';
import { fitQuestion, listQuestion, LISTS, VERDICTS, type ListName } from './questions';
import { rootsOf, Said } from './said';
import type { Subject } from './subject';

export const READERS: Record<ListName, (written: string) => Phrase | undefined> = {
  things: nounPhrase,
  people: character,
  places: nounPhrase,
  actions: action,
  states: state,
};

/** The model's belief that an item is typical of the subject, below which it is dropped. A small one leans to No. */
const LEAST_FIT = 0.3;
/** Lists in a row with nothing usable, after which the model is not asked for that list again. */
const EMPTY_LISTS = 2;
/** So that a deck is not all "space food", "space boots" and "space dust". */
const MOST_USES_OF_A_WORD = 5;

const EXAMPLES = new Said(Object.values(LISTS).flatMap(({ examples }) => examples.flat()));

class Pile {
  ready: Phrase[] = [];
  /** The word data cannot vouch for these, so the model is asked, but only once they are needed. */
  doubtful: Phrase[] = [];
  lists = 0;
  emptyLists = 0;
}

/** A model's checked phrases on one subject. It is asked for more only as they run out. */
export class Ideas {
  private readonly piles = new Map<ListName, Pile>();
  private readonly uses = new Map<string, number>();

  constructor(
    private readonly ask: Ask,
    private readonly subject: Subject,
    private readonly said: Said,
    private readonly seed: number,
  ) {}

  /** Undefined once the model has nothing new for this list. */
  async take(name: ListName): Promise<Phrase | undefined> {
    const pile = this.piles.get(name) ?? new Pile();
    this.piles.set(name, pile);
    while (pile.ready.length === 0) {
      if (pile.doubtful.length > 0) await this.weigh(pile);
      else if (pile.emptyLists++ < EMPTY_LISTS) await this.fill(name, pile);
      else return undefined;
    }
    pile.emptyLists = 0;
    return pile.ready.shift();
  }

  private async fill(name: ListName, pile: Pile): Promise<void> {
    const { subject, said } = this;
    const round = pile.lists++;
    const answer = await this.ask(listQuestion(name, subject.topic, round, seedFrom(this.seed, name, round)));
    const unproven: Phrase[] = [];
    for (const written of answer?.value ?? []) {
      const phrase = READERS[name](written);
      if (!phrase) continue;
      const { text } = phrase;
      const isClose = subject.isCloseTo(text);
      const isEcho = subject.isRepeatedBy(text) || (EXAMPLES.has(text) && !isClose);
      if (isEcho || isTactless(text) || !subject.suitsAudience(text) || said.has(text)) continue;
      if (!this.addsVariety(phrase)) continue;
      said.add(text);
      (isClose ? pile.ready : unproven).push(phrase);
    }
    // A first list of nouns or verbs is nearly all on the subject, and the check would lose more than it caught.
    (round === 0 && name !== 'states' ? pile.ready : pile.doubtful).push(...unproven);
  }

  /** After "teachers", "a maths teacher" is the same card again. Counts the phrase's words if it passes. */
  private addsVariety({ text, roles }: Phrase): boolean {
    const roots = rootsOf(text);
    const head = roles ? `verb ${roots.at(0)}` : `noun ${roots.at(-1)}`;
    const count = (key: string): number => this.uses.get(key) ?? 0;
    if (count(head) > 0 || roots.some((root) => count(root) >= MOST_USES_OF_A_WORD)) return false;
    for (const key of [head, ...roots]) this.uses.set(key, count(key) + 1);
    return true;
  }

  /** All in a row, since Ollama then reads the question's examples only once. */
  private async weigh(pile: Pile): Promise<void> {
    const weighed: { phrase: Phrase; fit: number }[] = [];
    for (const phrase of pile.doubtful.splice(0)) {
      const answer = await this.ask(fitQuestion(this.subject.topic, phrase.text));
      weighed.push({ phrase, fit: answer ? (shares(answer, VERDICTS)[0] ?? 0) : 0 });
    }
    const fitting = weighed.filter(({ fit }) => fit >= LEAST_FIT).sort((a, b) => b.fit - a.fit);
    pile.ready.push(...fitting.map(({ phrase }) => phrase));
  }
}

import { withoutArticle } from '@shared/games/scorpion/headlines';
import { seedFrom } from '@shared/random';
import { beliefInYes, type Ask } from '../model/question';
import { isTactless } from '../words/tact';
import { action, character, nounPhrase, state, type Phrase } from './phrases';
import { fitQuestion, listQuestion, LISTS, type ListName, type Topic } from './questions';
import { rootsOf, Said } from './said';
import type { Subject } from './subject';

export const READERS: Record<ListName, (written: string) => Phrase | undefined> = {
  things: nounPhrase,
  people: character,
  places: nounPhrase,
  actions: action,
  states: state,
};

/** The model's belief that an item belongs. A small one leans to No, so the better half of a list needs only `least`. */
const FIT = { sure: 0.45, least: 0.3 };
/** Lists in a row with nothing usable, after which the model is not asked for that list again. */
const EMPTY_LISTS = 2;
/** So that a deck is not all "space food", "space boots" and "space dust". */
const MOST_USES_OF_A_WORD = 5;

const EXAMPLES = new Said(
  Object.values(LISTS)
    .flat()
    .flatMap(({ examples }) => examples.flatMap(([, items]) => items)),
);

class Pile {
  ready: Phrase[] = [];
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
    private readonly topic: Topic,
    private readonly said: Said,
    private readonly seed: number,
  ) {}

  /** Undefined once the model has nothing new for this list. */
  async take(name: ListName): Promise<Phrase | undefined> {
    const pile = this.piles.get(name) ?? new Pile();
    this.piles.set(name, pile);
    while (pile.ready.length === 0) {
      if (pile.emptyLists++ >= EMPTY_LISTS) return undefined;
      pile.ready = await this.bestOf(await this.list(name, pile.lists++));
    }
    pile.emptyLists = 0;
    return pile.ready.shift();
  }

  private async list(name: ListName, round: number): Promise<Phrase[]> {
    const { subject, said } = this;
    const answer = await this.ask(listQuestion(name, this.topic, round, seedFrom(this.seed, name, round)));
    const phrases: Phrase[] = [];
    for (const written of answer?.value ?? []) {
      const phrase = READERS[name](written);
      if (!phrase) continue;
      const { text } = phrase;
      const isEcho = subject.isRepeatedBy(text) || (EXAMPLES.has(text) && !subject.isCloseTo(text));
      if (isEcho || isTactless(text) || !subject.suitsAudience(text) || said.has(text)) continue;
      if (!this.addsVariety(phrase)) continue;
      said.add(text);
      phrases.push(phrase);
    }
    return phrases;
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

  /** Those that the model stands by, the surest first. All are asked in a row, so that Ollama reads the examples once. */
  private async bestOf(phrases: Phrase[]): Promise<Phrase[]> {
    const weighed: { phrase: Phrase; fit: number }[] = [];
    for (const phrase of phrases) {
      const answer = await this.ask(
        fitQuestion(this.topic, withoutArticle(phrase.inSentence ?? phrase.text.toLowerCase())),
      );
      weighed.push({ phrase, fit: answer ? beliefInYes(answer) : 0 });
    }
    return weighed
      .sort((a, b) => b.fit - a.fit)
      .filter(({ fit }, place) => fit >= (place < weighed.length / 2 ? FIT.least : FIT.sure))
      .map(({ phrase }) => phrase);
  }
}

import type { CardKind } from '@shared/cards';
import { notesOf, takesNote } from '@shared/card-notes';
import type { OwnCard } from '@shared/contract/decks';
import { withoutArticle } from '@shared/games/scorpion/headlines';
import { at } from '@shared/lists';
import { createRandom, seedFrom } from '@shared/random';
import { faultOf } from '../decks/card-rules';
import type { Ask } from '../model/question';
import { capitalised } from '../words/spelling';
import { Ideas } from './ideas';
import { linksOf, needsLinks } from './links';
import { hasPreposition, makesKeyword, type Phrase } from './phrases';
import { meaningQuestion, titleQuestion, TWISTS, type ListName } from './questions';
import type { Said } from './said';
import type { Subject } from './subject';
import { framed, FRAMES, usableTitle } from './titles';

export type WrittenCard = Omit<OwnCard, 'id'>;
type Draft = Pick<OwnCard, 'cells' | 'roles'>;

/** One of each in turn, so that a run that is stopped early leaves a mix. Each needs at most one list more than the last. */
const TURNS: CardKind[] = ['accomplice', 'culprit', 'headline', 'trivia', 'conspiracy'];
/** Asked in a row, since a change of question costs more than an answer. */
const TITLES_AT_ONCE = 3;

/** Goes round a list, so that each of its items comes before any comes again. */
function next(items: string[]): string {
  items.push(...items.splice(0, 1));
  return at(items, 0);
}

/** Puts a model's phrases together as cards. */
class Composer {
  private readonly frames: string[];
  private readonly twists: string[];
  /** Things that other cards have named, and that no conspiracy is about yet. */
  private readonly unexplained: Phrase[] = [];
  private readonly conspiracies: Draft[] = [];
  private headlines = 0;
  private trivias = 0;

  constructor(
    private readonly ask: Ask,
    private readonly ideas: Ideas,
    private readonly subject: Subject,
    private readonly said: Said,
    private readonly seed: number,
  ) {
    const random = createRandom(seed);
    this.frames = random.shuffled(FRAMES);
    this.twists = random.shuffled(TWISTS);
  }

  accomplice(): Promise<Draft | undefined> {
    return this.cardOf(['things', 'things']);
  }

  /** A subject has fewer people than things, and the culprits need them more. */
  trivia(): Promise<Draft | undefined> {
    return this.cardOf(this.trivias++ % 2 === 0 ? ['people', 'places', 'things'] : ['places', 'things']);
  }

  async culprit(): Promise<Draft | undefined> {
    const who = await this.ideas.take('people');
    return who && { cells: [who.text.replace(/^An? /, 'The ')] };
  }

  /** Mostly verbs, as in the built-in deck, and every other one leading on to a second answer: "Pitches A Tent With". */
  async headline(): Promise<Draft | undefined> {
    const turn = this.headlines++;
    const adjective = turn % 5 === 3 ? await this.ideas.take('states') : undefined;
    const { text, roles } = adjective ?? (await this.ideas.take('actions')) ?? {};
    if (!text) return undefined;
    const takesCompany = turn % 2 === 0 && roles?.includes('intransitive') && !hasPreposition(text);
    return takesCompany ? { cells: [`${text} With`], roles: ['verbs'] } : { cells: [text], roles };
  }

  async conspiracy(): Promise<Draft | undefined> {
    if (this.conspiracies.length === 0)
      for (const thing of this.unexplained.splice(0, TITLES_AT_ONCE)) await this.explain(thing);
    return this.conspiracies.shift();
  }

  private async explain({ text, inSentence = text }: Phrase): Promise<void> {
    const about = withoutArticle(inSentence);
    const answer = await this.ask(titleQuestion(about, next(this.twists), seedFrom(this.seed, about)));
    const own = answer && usableTitle(answer.value, about);
    const isFit = (title: string): boolean => this.subject.suitsAudience(title) && !this.said.has(title);
    const title = own && isFit(own) ? own : framed(next(this.frames), inSentence);
    if (!isFit(title)) return;
    this.said.add(title);
    this.conspiracies.push({ cells: [title, capitalised(withoutArticle(text))] });
  }

  private async cardOf(lists: ListName[]): Promise<Draft | undefined> {
    const cells: string[] = [];
    for (const name of lists) {
      const phrase = await this.ideas.take(name);
      if (phrase) cells.push(phrase.text);
      if (phrase && name === 'things' && makesKeyword(phrase.text)) this.unexplained.push(phrase);
    }
    return cells.length > 0 ? { cells } : undefined;
  }
}

/** Cards on a subject, none of which repeats what is `said`, until the model has nothing new or stops answering. */
export async function* writeCards(
  ask: Ask,
  subject: Subject,
  said: Said,
  seed: number,
  onMeaning?: (meaning: string) => void,
): AsyncGenerator<WrittenCard> {
  const meaning = (await ask(meaningQuestion(subject.topic)))?.value || undefined;
  if (meaning) onMeaning?.(meaning);
  const topic = { subject: subject.topic, meaning };
  const composer = new Composer(ask, new Ideas(ask, subject, topic, said, seed), subject, said, seed);
  // A deck of nothing but headlines would be no deck, so the run ends once most kinds have.
  for (let kinds = TURNS.length; kinds > TURNS.length / 2;) {
    kinds = 0;
    for (const kind of TURNS) {
      const draft = await composer[kind]();
      if (!draft || faultOf(kind, draft.cells)) continue;
      const links: string[][] = [];
      for (const [place, text] of draft.cells.entries())
        links.push(takesNote(kind, place) && needsLinks(text) ? await linksOf(ask, subject, text) : []);
      const notes = notesOf(links.map((each) => ({ links: each })));
      kinds++;
      yield { kind, ...(notes.length > 0 && { notes }), ...draft };
    }
  }
}

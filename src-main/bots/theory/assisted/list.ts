import type { Task, TheoryTypes } from '@shared/games/theory/contract';
import type { Fact } from '@shared/knowledge';
import { TRUSTED } from '@shared/model-jobs';
import { seedFrom } from '@shared/random';
import type { Consultant } from '../../../model/consultant';
import type { Ask } from '../../../model/question';
import type { ModelTurn } from '../../assistant';
import type { Decision } from '../../players';
import type { Thinker } from '../../thinker';
import { personalityOf } from '../personalities';
import type { WrittenList } from './list-contest';
import { associationsQuestion, linksQuestion, wittyLinksQuestion } from './list-questions';

/** A list needs one keyword, and each costs a question. */
const MOST_KEYWORDS = 2;

export interface ListOrder {
  /** `default` takes its personality from `turn`. */
  bot: string;
  turn: number;
  task: Task;
  seed: number;
  knowledge?: Fact[];
  /** The built-in bot's list, had it this knowledge. Without it, that of a bot alone at its table. */
  draft?(knowledge: Fact[]): Promise<string[]>;
}

interface Means {
  thinker: Thinker;
  signal?: AbortSignal;
}

async function askAbout(texts: string[], knowledge: Fact[], ask: Ask, { thinker, signal }: Means) {
  const told: Fact[] = [];
  for (const text of await thinker.run('findStrangers', { texts, knowledge }, signal))
    told.push({ text, links: (await ask(associationsQuestion(text)))?.value ?? [] });
  return told;
}

/**
 * The model tells the bot about the cards that the graph lacks, then offers legs of its own for the bot's
 * list. The most useful questions come first, since time may be up after any of them.
 */
export async function writeList(
  { ask, trust }: Consultant,
  order: ListOrder,
  means: Means,
): Promise<WrittenList> {
  const { bot, turn, task, seed, knowledge = [] } = order;
  const { thinker, signal } = means;
  const draft =
    order.draft ?? ((known) => thinker.run('draftList', { bot, turn, task, seed, knowledge: known }, signal));
  const builtIn = await draft(knowledge);
  if (trust.chains === 0 || bot === 'random') return { words: builtIn, own: [], source: 'builtin' };

  const cards = [...task.accomplices, ...task.culprits, ...task.keywords.slice(0, MOST_KEYWORDS)];
  const told = await askAbout(cards, knowledge, ask, means);
  const facts = told.length > 0 ? await thinker.run('factsFrom', { told }, signal) : [];
  const known = [...knowledge, ...facts];
  const informed = facts.length > 0 ? await draft(known) : builtIn;

  const hasFreeHand = trust.chains >= TRUSTED;
  const personality = personalityOf(bot, turn).id;
  const legs = await thinker.run(
    'findLegs',
    { words: informed, task, bot, turn, hasFreeHand, knowledge: known },
    signal,
  );
  const offers = [];
  for (const leg of legs) {
    const asked = [leg.from, leg.to, seedFrom(seed, leg.from) >>> 1] as const;
    const answer = await ask(
      hasFreeHand ? wittyLinksQuestion(...asked, personality) : linksQuestion(...asked),
    );
    if (answer) offers.push({ ...leg, written: answer.value });
  }
  const contest = { bot, turn, task, trust: trust.chains, hasFreeHand, builtIn, facts, informed, offers };
  return thinker.run('chooseList', { ...contest, knowledge }, signal);
}

export async function writeAtTable(turn: ModelTurn<TheoryTypes>): Promise<Decision | null> {
  const { model, thinker, signal, keeper, ...position } = turn;
  const { bot, view, seed, knowledge } = position;
  const task = view.screen?.task;
  // A person's unfinished list is left to the built-in bot, which keeps it.
  if (!task || position.draft?.text?.trim()) return null;
  async function draft(known: Fact[]): Promise<string[]> {
    const action = await thinker.run('decide', { ...position, knowledge: known }, signal);
    return (action as { text: string }).text.split('\n');
  }
  const order = { bot, turn: view.seat ?? 0, task, seed, knowledge, draft };
  const { words, source } = await writeList(model, order, turn);
  return { action: { type: 'write', text: words.join('\n') }, source };
}

/** While the Architect chooses, most of the round's cards are already face up. */
export async function studyCards(turn: ModelTurn<TheoryTypes>): Promise<void> {
  const { model, view, knowledge = [] } = turn;
  if (view.phase !== 'arrange' || model.trust.chains === 0) return;
  const { conspiracy, culprits, offer } = view.round;
  const faces = offer.flatMap((card) => card.faces.map(({ text }) => text));
  await askAbout(
    [...culprits, ...conspiracy.keywords.slice(0, MOST_KEYWORDS), ...faces],
    knowledge,
    model.ask,
    turn,
  );
}

import { newCardId } from '@shared/card-id';
import type { CheckedParams } from '@shared/contract';
import type { DeckWriting } from '@shared/contract/deck-writing';
import type { Deck, OwnCard } from '@shared/contract/decks';
import { seedFrom } from '@shared/random';
import { accept, refuse, type Result } from '@shared/result';
import { writerText } from '@shared/text/deck-writer';
import { tidyCell } from '../decks/card-rules';
import type { Consultant } from '../model/consultant';
import type { Models } from '../model/models';
import { inSlices, type Slices } from '../storage/slices';
import { findRude } from '../vetting/rude';
import { Said } from './said';
import { Subject } from './subject';
import { writeCards } from './write-cards';

export interface Surroundings {
  models: Models;
  open(id: string): Promise<Result<{ deck: Deck }>>;
  add(id: string, card: OwnCard): Promise<Result<unknown>>;
  isFamily(): boolean;
  tell(writing: DeckWriting): void;
}

type Ending = Pick<DeckWriting, 'state' | 'problem'>;

function* textsIn(cards: readonly OwnCard[]): Slices<Said> {
  const said = new Said();
  for (const { cells } of cards) {
    for (const text of cells) said.add(text);
    yield;
  }
  return said;
}

/** Has a model write into a deck, one deck at a time. The host saves each card, so no screen has to stay open. */
export class DeckWriter {
  private readonly latest = new Map<string, DeckWriting>();
  /** By deck, all that earlier runs wrote, so that a card that was thrown out is not offered again. */
  private readonly offered = new Map<string, OwnCard[]>();
  private running: { writing: DeckWriting; stop: AbortController; ended: Promise<void> } | null = null;

  constructor(private readonly around: Surroundings) {}

  async start({
    id,
    subject: typed,
    model,
    count,
  }: CheckedParams<'decks.write'>): Promise<Result<DeckWriting>> {
    const subject = tidyCell(typed);
    if (!/[\p{L}\p{N}]/u.test(subject)) return refuse('no-subject', writerText.noSubject);
    if (this.around.isFamily() && findRude(subject)) return refuse('rude', writerText.rudeSubject);
    const opened = await this.around.open(id);
    if (!opened.ok) return opened;
    if (this.running) return refuse('writing-under-way', writerText.busy(this.running.writing.subject));

    const writing: DeckWriting = {
      run: newCardId(),
      deck: id,
      subject,
      model,
      wanted: count,
      cards: [],
      state: 'writing',
    };
    const stop = new AbortController();
    const ended = this.write(writing, opened.value.deck, stop.signal)
      .catch((error): Ending => {
        if (stop.signal.aborted) return { state: 'stopped' };
        console.error('Writing a deck failed:', error);
        return { state: 'failed', problem: writerText.unexpected };
      })
      .then((ending) => {
        this.running = null;
        this.offered.set(id, [...(this.offered.get(id) ?? []), ...writing.cards]);
        this.publish(Object.assign(writing, ending));
      });
    this.running = { writing, stop, ended };
    return accept(this.publish(writing));
  }

  latestAt(id: string): DeckWriting | null {
    return this.latest.get(id) ?? null;
  }

  /** With no deck named, whichever is being written. */
  async stop(id?: string): Promise<void> {
    if (id !== undefined && this.running?.writing.deck !== id) return;
    this.running?.stop.abort();
    await this.running?.ended;
  }

  private publish(writing: DeckWriting): DeckWriting {
    const copy = { ...writing, cards: [...writing.cards] };
    this.latest.set(writing.deck, copy);
    this.around.tell(copy);
    return copy;
  }

  private async write(writing: DeckWriting, deck: Deck, signal: AbortSignal): Promise<Ending> {
    const { around } = this;
    const earlier = [...deck.cards, ...(this.offered.get(writing.deck) ?? [])];
    const said = await inSlices(textsIn(earlier));
    const seed = seedFrom(writing.subject, earlier.length) >>> 1;
    const subject = new Subject(writing.subject, around.isFamily());

    const work = async ({ ask, trust, name }: Consultant): Promise<Ending> => {
      if (trust.decks === 0) return { state: 'failed', problem: writerText.notEarned(name) };
      const tellMeaning = (meaning: string): void => void this.publish(Object.assign(writing, { meaning }));
      for await (const written of writeCards(ask, subject, said, seed, tellMeaning)) {
        signal.throwIfAborted();
        const card = { id: newCardId(), ...written };
        const saved = await around.add(writing.deck, card);
        if (!saved.ok) return { state: 'failed', problem: saved.error.message };
        writing.cards.push(card);
        if (writing.cards.length === writing.wanted) return { state: 'done' };
        this.publish(writing);
      }
      return { state: 'dry' };
    };
    const link = around.models.linkTo(writing.model);
    const { result, answered, fault } = await link.interview({ signal, canWait: true }, work);
    const isToBlame = fault && result.state === 'dry' && (fault.kind !== 'garbled' || answered === 0);
    return isToBlame ? { state: 'failed', problem: fault.explain(writing.model) } : result;
  }
}

import { without } from '../games/generals/cards';
import type { Move } from '../games/generals/contract';
import type { LineStep } from '../games/generals/line';
import { sideOf } from '../games/generals/sides';
import { cardList, listOf } from './generals-cards';
import { PARTNER, personOf, sentence, the, type Listener } from './generals-voice';

/** A whole turn: "They take the 4 of clubs and give you the ace of spades." An order leaves out the "you". */
export function turnWords(
  { seat, placed, discards }: Pick<Move, 'seat' | 'placed' | 'discards'>,
  listener: Listener,
  isOrder = false,
): string {
  const own = sideOf(listener.rules, seat);
  const isPartner = own === listener.you && listener.seat !== null && seat !== listener.seat;
  const { they, their, s } = isPartner ? PARTNER : personOf(own, listener);
  const whose = s ? 'their' : their;
  const steps = placed.map(({ card, side, paratrooper }) => {
    const what = paratrooper ? `${whose} Paratrooper, ${the(card)}` : the(card);
    if (side !== own) return `give${s} ${personOf(side, listener).them} ${what}`;
    return paratrooper ? `land${s} ${what}, on ${whose} own side` : `take${s} ${what}`;
  });
  const drops = discards.length > 0 ? `, then discard${s} ${cardList(discards)}` : '';
  return sentence(`${isOrder ? '' : `${they} `}${listOf(steps)}${drops}`);
}

export const LINE = {
  title: 'The line, played out',
  start: 'This is where the line starts.',
  count: (step: number, steps: number) => `${step} of ${steps}`,
  supposing({ paratrooper, supposed }: LineStep): string {
    const drawn = without(supposed, paratrooper ? [paratrooper] : []);
    return [
      ...(drawn.length < supposed.length ? ['That Paratrooper is only supposed.'] : []),
      ...(drawn.length > 0 ? [`Suppose that the draw brings ${cardList(drawn)}.`] : []),
    ].join(' ');
  },
  previous: 'Previous step',
  next: 'Next',
  done: 'Done',
  close: 'Leave the line',
  you: 'You',
  opponent: 'Opponent',
  noGame: 'This position is not part of a game.',
};

import { at } from '../../lists';
import { accept, refuse, type Refused, type Result } from '../../result';
import { GENERALS_REFUSALS as text } from '../../text/generals';
import type { Card } from './cards';
import type { Position, Turn } from './contract';
import { rivalsOf, sideOf } from './sides';
import { discardChoices, placementsOf } from './turns';

function faultOfCards(position: Position, paratrooper: Card | null, { take, give }: Turn): Refused | null {
  const origins = [take, give].filter((origin) => origin !== null);
  for (const origin of origins) {
    if (origin !== 'paratrooper' && !position.bootCamp.includes(origin))
      return refuse('not-in-boot-camp', text.notInBootCamp(origin));
  }
  if (take !== null && take === give) return refuse('same-card', text.sameCard);
  if (!origins.includes('paratrooper'))
    return origins.length === 2 ? null : refuse('incomplete-turn', text.takeAndGive);
  if (paratrooper === null) return refuse('no-paratrooper', text.noParatrooper);
  if (position.rules.airdrop)
    return origins.length === 2 ? null : refuse('incomplete-turn', text.airdropPair);
  return origins.length === 1 ? null : refuse('paratrooper-alone', text.paratrooperAlone);
}

function faultOfTarget({ rules, mover }: Position, { give, target }: Turn): Refused | null {
  if (give === null) return target === null ? null : refuse('bad-target', text.nothingToGive);
  const rivals = rivalsOf(rules, sideOf(rules, mover));
  return target !== null && rivals.includes(target) ? null : refuse('bad-target', text.chooseRival);
}

function faultOfDiscards(position: Position, paratrooper: Card | null, turn: Turn): Refused | null {
  const choices = discardChoices(position, placementsOf(position, paratrooper, turn));
  const unmet = choices.find((cards) => !cards.some((card) => turn.discards.includes(card)));
  if (unmet) return refuse('must-discard', text.mustDiscard(at(unmet, 0)));
  return turn.discards.length > choices.length ? refuse('needless-discard', text.needlessDiscard) : null;
}

/** Says why the mover may not play this turn, if they may not. */
export function checkTurn(position: Position, paratrooper: Card | null, turn: Turn): Result<Turn> {
  return (
    faultOfCards(position, paratrooper, turn) ??
    faultOfTarget(position, turn) ??
    faultOfDiscards(position, paratrooper, turn) ??
    accept(turn)
  );
}

import { at } from '@shared/lists';
import type { Random } from '@shared/random';
import { CARDS, nameOf } from './cards';
import { turnKey, type Player, type Turn, type View } from './protocol';
import { armiesAfter, legalTurns, resultOf } from './rules';

const TURN_LIMIT = 200;

interface Seat {
  player: Player;
  cards: string[];
  paratrooper: string | null;
}

async function seat(player: Player, offer: string[]): Promise<Seat> {
  const paratrooper = await player.draft([...offer]);
  if (!offer.includes(paratrooper))
    throw new Error(`${player.name} kept ${paratrooper}, but was offered ${offer.join(' ')}`);
  return { player, cards: [], paratrooper };
}

function mustBeLegal(turn: Turn, view: View, { name }: Player): void {
  // A reply is only JSON, whatever its type says.
  const wellFormed = Array.isArray(turn?.discards) && 'take' in turn !== 'paratrooper' in turn;
  if (wellFormed && legalTurns(view).some((legal) => turnKey(legal) === turnKey(turn))) return;
  throw new Error(`${name} played the illegal turn ${JSON.stringify(turn)} in ${JSON.stringify(view)}`);
}

/** Plays one game, which `starter` opens. Returns the winner, or null for a draw. */
export async function playGame(starter: Player, second: Player, random: Random): Promise<Player | null> {
  const pack = CARDS.map(nameOf);
  const offers = random.shuffled(pack);
  let mover = await seat(starter, offers.slice(0, 3));
  let waiter = await seat(second, offers.slice(3, 6));
  // The whole pack is shuffled before the Paratroopers leave it, so that other drafts get nearly the same deck.
  let deck = random
    .shuffled(pack)
    .filter((card) => card !== mover.paratrooper && card !== waiter.paratrooper);
  let discard: string[] = [];
  const seen = new Set<string>();

  function draw(count: number): string[] {
    return Array.from({ length: count }, () => {
      if (deck.length === 0) [deck, discard] = [random.shuffled(discard), []];
      const card = at(deck.splice(0, 1), 0);
      seen.add(card);
      return card;
    });
  }

  let bootCamp = draw(5);
  let recruits = draw(2);
  for (let turns = 0; turns < TURN_LIMIT; turns++) {
    const view: View = {
      mine: mover.cards,
      theirs: waiter.cards,
      bootCamp,
      recruits,
      discard,
      deckSize: deck.length,
      paratrooper: mover.paratrooper,
      theirParatrooper: waiter.paratrooper !== null,
      seen: [...seen],
    };
    const turn = await mover.player.move(structuredClone(view));
    mustBeLegal(turn, view, mover.player);

    const armies = armiesAfter(view, turn);
    const result = resultOf(armies);
    if (result) return (result === 'win' ? mover : waiter).player;
    mover.cards = armies.mine;
    waiter.cards = armies.theirs;
    discard.push(...turn.discards);
    if ('take' in turn) {
      bootCamp = [...bootCamp.filter((card) => card !== turn.take && card !== turn.give), ...recruits];
      recruits = draw(2);
    } else if (mover.paratrooper) {
      seen.add(mover.paratrooper);
      mover.paratrooper = null;
    }
    [mover, waiter] = [waiter, mover];
  }
  return null;
}

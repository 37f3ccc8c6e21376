// A second reading of each kind of claim. It has its own arithmetic, and shares no code with the tagger.
import { expect } from 'vitest';
import { DECK } from '@shared/games/generals/cards';
import { applyTurn, legalTurns } from '@shared/games/generals/turns';

const suit = (card) => card.at(-1);
const rank = (card) => ({ A: 1, J: 11, Q: 12, K: 13 })[card.slice(0, -1)] ?? Number(card.slice(0, -1));
const isFace = (card) => rank(card) > 10;
const inSuit = (cards, name) => cards.filter((card) => suit(card) === name);
const size = (cards, name) =>
  inSuit(cards, name).reduce((total, card) => total + (isFace(card) ? 0 : rank(card)), 0);
const general = (cards, name) => inSuit(cards, name).find(isFace);
const might = (cards, name) =>
  general(cards, name) && size(cards, name) ? 100 * size(cards, name) + rank(general(cards, name)) : 0;

function leader(armies, name) {
  const all = armies.map((cards) => might(cards, name));
  return Math.max(...all) > 0 ? all.indexOf(Math.max(...all)) : null;
}
const led = (armies, side) => [...'SHCD'].filter((name) => leader(armies, name) === side);
const bestRival = (armies, side, name) =>
  Math.max(0, ...armies.map((cards, each) => (each !== side && might(cards, name) ? size(cards, name) : 0)));

/** The armies after a card joins one, once for each discard that the rules allow. */
function adding({ armies, rules }, card, side) {
  const all = [...armies[side], card];
  const peers = inSuit(all, suit(card)).filter((other) => isFace(other) === isFace(card));
  if (peers.length <= (isFace(card) ? 1 : rules.soldierLimit)) return [armies.with(side, all)];
  return peers.map((gone) =>
    armies.with(
      side,
      all.filter((other) => other !== gone),
    ),
  );
}

const gainsOn = (position, card, side, receivers) =>
  leader(position.armies, suit(card)) === side
    ? []
    : receivers
        .flatMap((to) => adding(position, card, to))
        .filter((armies) => leader(armies, suit(card)) === side);
const gains = (position, card, side) => gainsOn(position, card, side, [...position.armies.keys()]);
const isEnough = ({ rules }, armies, side) => led(armies, side).length >= rules.frontsToWin;
const decides = (position, card, side) =>
  gains(position, card, side).some((armies) => isEnough(position, armies, side));

/** Plays a way, whose cards must be among `pool`, and says whether it leads enough suits. */
function checkWay(position, side, { placed, discards, suits }, pool) {
  let { armies } = position;
  for (const { card, side: to } of placed) {
    expect(pool).toContain(card);
    const ways = adding({ ...position, armies }, card, to);
    armies =
      ways.length === 1
        ? ways[0]
        : ways.find((it) =>
            [...armies[to], card].some((gone) => discards.includes(gone) && !it[to].includes(gone)),
          );
  }
  expect(armies.flat().filter((card) => discards.includes(card))).toEqual([]);
  expect(placed.filter((it) => it.side === side).length).toBeLessThan(2);
  expect(placed.filter((it) => it.side !== side).length).toBeLessThan(2);
  expect(suits).toEqual(led(armies, side).filter((name) => !led(position.armies, side).includes(name)));
  expect(suits).not.toEqual([]);
  return isEnough(position, armies, side);
}

const canWin = (position, paratrooper = null) =>
  legalTurns(position, paratrooper).some(({ result }) => result === 'win');
const dropWins = (position, card) =>
  legalTurns(position, card).some(
    ({ turn, result }) => result === 'win' && [turn.take, turn.give].includes('paratrooper'),
  );

/** The mover's side wins by its next turn after every reply, and every card or pair that could be drawn. */
function isForced({ after, kept, hidden, suspects }) {
  const replies = [null, ...(after.paratroopers[after.mover] ? suspects : [])].flatMap((card) =>
    legalTurns(after, card)
      .filter(({ turn }) => !card || [turn.take, turn.give].includes('paratrooper'))
      .map((reply) => ({ ...reply, card })),
  );
  return replies.every(({ turn, result, card }) => {
    if (result) return result === 'loss';
    const { position } = applyTurn(after, card, turn);
    if (canWin(position, kept)) return true;
    const draws = hidden.filter((each) => each !== card);
    const isWon = (...drawn) => canWin({ ...position, bootCamp: [...position.bootCamp, ...drawn] }, kept);
    const duds = draws.filter((one) => !isWon(one));
    return (
      position.bootCamp.length < 5 &&
      duds.every((one, index) => duds.slice(index + 1).every((other) => isWon(one, other)))
    );
  });
}

/** `view` is the listener's before the turn, and `paratrooper` the mover's where the listener knows it. */
export function sceneOf(view, turn, paratrooper) {
  const before = view.position;
  const { position: after, placed, winner } = applyTurn(before, paratrooper, turn);
  const own = before.mover % before.rules.sideCount;
  const take = placed.find(({ side }) => side === own);
  const taken =
    take &&
    adding(before, take.card, own).find((armies) =>
      armies[own].every((card) => after.armies[own].includes(card)),
    );
  const open = [
    ...before.armies.flat(),
    ...before.bootCamp,
    ...before.recruits,
    ...before.discard,
    view.paratrooper,
  ];
  const hidden = DECK.filter((card) => !open.includes(card));
  return {
    before,
    midway: taken ?? before.armies,
    after,
    turn,
    paratrooper,
    placed,
    winner,
    own,
    next: after.mover % before.rules.sideCount,
    kept: after.paratroopers[view.seat] ? view.paratrooper : null,
    hidden,
    toCome: before.deckSize > 0 ? hidden : before.discard,
    suspects: hidden.filter((card) => ![...view.seen, ...view.offer].includes(card)),
  };
}

const wasPlaced = ({ card, side }, { placed }) =>
  expect(placed).toContainEqual(expect.objectContaining({ card, side }));
function each(cards, pool, holds) {
  expect(cards).not.toEqual([]);
  expect(cards.filter((card) => !pool.includes(card) || !holds(card))).toEqual([]);
}

export const CHECKS = {
  leads(claim, scene) {
    const [{ before, midway, own }, name] = [scene, suit(claim.card)];
    wasPlaced(claim, scene);
    expect(leader(midway, name)).toBe(own);
    expect(claim.from).not.toBe(own);
    expect(claim).toMatchObject({
      size: size(midway[own], name),
      against: bestRival(midway, own, name),
      from: leader(before.armies, name),
      isNewArmy: might(before.armies[own], name) === 0,
    });
  },
  builds(claim, scene) {
    const [{ before, midway, own }, name] = [scene, suit(claim.card)];
    const [old, now] = [before.armies[own], midway[own]];
    wasPlaced(claim, scene);
    expect(claim).toMatchObject({ side: own, size: size(now, name), against: bestRival(midway, own, name) });
    const holds = {
      ahead: leader(midway, name) === own && size(now, name) > size(old, name),
      behind: might(now, name) > 0 && leader(midway, name) !== own,
      'no-general': !general(now, name),
      'no-soldier': general(now, name) === claim.card && size(now, name) === 0,
      senior:
        general(now, name) === claim.card &&
        general(old, name) &&
        rank(general(old, name)) < rank(claim.card),
      spare: might(now, name) <= might(old, name) && size(now, name) <= size(old, name),
    };
    expect(holds[claim.state]).toBeTruthy();
  },
  denies({ card, side, use, isDecisive }, { before, after, own }) {
    expect(before.bootCamp).toContain(card);
    expect([...after.bootCamp, ...after.recruits]).not.toContain(card);
    expect(side).not.toBe(own);
    expect(gains(before, card, side)).not.toEqual([]);
    expect(use === 'take').toBe(gainsOn(before, card, side, [side]).length > 0);
    expect(isDecisive).toBe(decides(before, card, side));
    expect(leader(after.armies, suit(card))).not.toBe(side);
    expect(inSuit(after.bootCamp, suit(card)).flatMap((other) => gains(after, other, side))).toEqual([]);
  },
  ousts(claim, scene) {
    const [{ midway, after, turn }, { card, side, dropped }, name] = [scene, claim, suit(claim.card)];
    wasPlaced(claim, scene);
    expect([
      turn.discards.includes(dropped),
      midway[side].includes(dropped),
      rank(dropped) > rank(card),
    ]).toEqual([true, true, true]);
    expect([suit(dropped), isFace(dropped)]).toEqual([name, isFace(card)]);
    const isLost = leader(midway, name) === side && leader(after.armies, name) !== side;
    expect(claim).toMatchObject({
      from: size(midway[side], name),
      to: size(after.armies[side], name),
      gainer: isLost ? leader(after.armies, name) : null,
    });
  },
  buries(claim, scene) {
    wasPlaced(claim, scene);
    expect(scene.after.armies[claim.side]).toEqual(scene.before.armies[claim.side]);
  },
  concedes(claim, scene) {
    const name = suit(claim.card);
    wasPlaced(claim, scene);
    expect(leader(scene.midway, name)).not.toBe(claim.side);
    expect([leader(scene.after.armies, name), size(scene.after.armies[claim.side], name)]).toEqual([
      claim.side,
      claim.size,
    ]);
  },
  harmless(claim, scene) {
    const [{ midway, after }, { side }, name] = [scene, claim, suit(claim.card)];
    const now = after.armies[side];
    wasPlaced(claim, scene);
    expect(claim).toMatchObject({ size: size(now, name), against: bestRival(after.armies, side, name) });
    const holds = {
      'no-general': !general(now, name),
      'no-soldier': size(now, name) === 0,
      theirs: leader(midway, name) === side,
      behind: might(now, name) > 0 && leader(after.armies, name) !== side,
    };
    expect(holds[claim.why]).toBe(true);
  },
  passes({ card, side }, { before, after, own, paratrooper }) {
    expect(side).toBe(own);
    expect(after.armies[own]).not.toContain(card);
    each([card], [...before.bootCamp, paratrooper], () => gainsOn(before, card, own, [own]).length);
  },
  spends({ card }, { before, after, own, paratrooper }) {
    expect([card, after.paratroopers[before.mover]]).toEqual([paratrooper, false]);
    expect(led(before.armies, own).includes(suit(card)) || !led(after.armies, own).includes(suit(card))).toBe(
      true,
    );
  },
  threat({ side, ways, recruits }, { before, next }) {
    expect(side).toBe(next);
    const open = [...before.bootCamp, ...before.recruits];
    expect(ways.map((way) => checkWay(before, side, way, open))).toEqual(ways.map(() => true));
    expect(before.recruits).toEqual(expect.arrayContaining(recruits));
  },
  defuses({ side, cards }, { after, next }) {
    expect([side, after.bootCamp]).toEqual([next, expect.arrayContaining(cards)]);
    const isReached = ({ fronts }) =>
      fronts.filter((front) => front.leader === side).length >= after.rules.frontsToWin;
    expect(legalTurns(after, null).filter(isReached)).toEqual([]);
  },
  'last-stand'({ side, suits }, { before, own }) {
    expect([before.rules.lastStand, isEnough(before, before.armies, side), side === own]).toEqual([
      true,
      true,
      false,
    ]);
    expect(suits).toEqual(led(before.armies, side));
  },
  wins({ side, suits }, { after, winner }) {
    expect([side, suits]).toEqual([winner, led(after.armies, side)]);
  },
  overlooks({ side }, { before, paratrooper, winner }) {
    expect([canWin(before, paratrooper), winner === side]).toEqual([true, false]);
  },
  commands({ suits }, { after, own, winner }) {
    expect([suits, isEnough(after, after.armies, own), winner]).toEqual([led(after.armies, own), true, null]);
  },
  waits({ side, recruits, cards }, { before, after }) {
    expect([after.recruits, after.bootCamp, recruits]).toEqual([
      before.recruits,
      before.bootCamp,
      before.recruits,
    ]);
    expect(cards).toEqual(recruits.filter((card) => gains(before, card, side).length > 0));
  },
  threatens({ ways, isDouble }, { after, own, kept }) {
    expect(ways.map((way) => checkWay(after, own, way, [...after.bootCamp, kept]))).toEqual(
      ways.map(() => true),
    );
    const sets = ways.map(({ placed }) => placed.map(({ card }) => card));
    if (isDouble)
      expect(sets.some((one) => sets.some((other) => one.every((card) => !other.includes(card))))).toBe(true);
  },
  poison({ cards, isDecisive }, { after, own }) {
    expect(cards.length).toBeGreaterThan(1);
    each(cards, after.bootCamp, (card) =>
      adding(after, card, own).every(
        (armies) =>
          led(armies, own).length > led(after.armies, own).length &&
          isEnough(after, armies, own) === isDecisive,
      ),
    );
  },
  exposed({ side, way }, { after, next, kept }) {
    expect([side, checkWay(after, side, way, [...after.bootCamp, kept])]).toEqual([next, true]);
    const cards = way.placed.map((it) => (it.paratrooper ? 'paratrooper' : it.card));
    const winning = legalTurns(after, cards.includes('paratrooper') ? kept : null).filter(
      ({ result }) => result === 'win',
    );
    expect(winning.some(({ turn }) => cards.every((card) => [turn.take, turn.give].includes(card)))).toBe(
      true,
    );
  },
  escapes(claim, { before, paratrooper }) {
    const turns = legalTurns(before, paratrooper);
    const count = (some) => new Set(some.map(({ turn }) => `${turn.take} ${turn.give} ${turn.target}`)).size;
    const safe = turns.filter(({ turn, result }) =>
      result ? result === 'win' : !canWin(applyTurn(before, paratrooper, turn).position),
    );
    expect(claim).toMatchObject({ safe: count(safe), total: count(turns) });
  },
  forced: (_claim, scene) => expect(isForced(scene)).toBe(true),
  ambush({ side, cards }, { after, next, suspects }) {
    expect([side, after.paratroopers[after.mover]]).toEqual([next, true]);
    each(cards, suspects, (card) => dropWins(after, card));
  },
  needs: ({ side, cards }, { after, toCome }) => each(cards, toCome, (card) => decides(after, card, side)),
  outs: ({ cards, isComeback }, { after, own, toCome }) =>
    each(
      cards,
      toCome,
      (card) => gains(after, card, own).length && (leader(after.armies, suit(card)) !== null) === isComeback,
    ),
  overtakes: ({ cards }, { after, own, toCome }) =>
    each(cards, toCome, (card) => gains(after, card, own).length),
  generals({ where, suit: name, cards }, { after, kept, toCome }) {
    const pool = { paratrooper: [kept], 'boot-camp': after.bootCamp, unseen: toCome }[where];
    each(cards, pool, (card) => isFace(card) && suit(card) === name);
  },
  leaves({ side, way, isDecisive }, { after, next }) {
    expect([side, isDecisive]).toEqual([next, checkWay(after, side, way, after.bootCamp)]);
  },
  brings({ side, way, isDecisive, first }, { before, next, drawn }) {
    expect([first, isDecisive]).toEqual([
      next,
      checkWay(before, side, way, [...before.bootCamp, ...before.recruits]),
    ]);
    expect(way.placed.some(({ card }) => drawn.includes(card))).toBe(true);
  },
  misses({ side, cards }, { before, drawn, hidden }) {
    expect(drawn.flatMap((card) => gains(before, card, side))).toEqual([]);
    if (cards.length > 0) each(cards, hidden, (card) => gains(before, card, side).length);
  },
  cleared({ side, cards, isDecisive }, { before, own, placed, suspects }) {
    expect([side, before.paratroopers[before.mover]]).toEqual([own, true]);
    expect(placed.filter(({ card }) => cards.includes(card))).toEqual([]);
    each(cards, suspects, (card) => (isDecisive ? dropWins(before, card) : gains(before, card, own).length));
  },
};

/** The cards with which alone the next player would reach enough suits, which a hint must not keep quiet about. */
export const loneThreats = ({ before, next }) =>
  [...before.bootCamp, ...before.recruits].filter((card) => decides(before, card, next));

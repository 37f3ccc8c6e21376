// Proves puzzles again by playing whole games on the real rules. It shares no code with the prover or its engine.
import { playTurn } from '@main/games/generals/play';
import { positionOf, type GeneralsState } from '@main/games/generals/state';
import { DECK, without, type Card } from '@shared/games/generals/cards';
import { optionsSchema, type LegalTurn, type Turn } from '@shared/games/generals/contract';
import type { Goal, Setting } from '@shared/games/generals/puzzles';
import { legalTurns } from '@shared/games/generals/turns';
import { at } from '@shared/lists';

const turnsIn = (state: GeneralsState): LegalTurn[] =>
  legalTurns(positionOf(state), at(state.hands, state.position.mover).paratrooper);

const drops = ({ take, give }: Turn): boolean => take === 'paratrooper' || give === 'paratrooper';

/** Draws the cards of `draw` first. */
function play(state: GeneralsState, turn: Turn, draw: readonly Card[] = []): GeneralsState {
  const pick = <T>(deck: readonly T[]): T => deck.find((card) => draw.includes(card as Card)) ?? at(deck, 0);
  const played = playTurn(state, turn, { pick });
  if (!played.ok) throw new Error(played.error.message);
  return played.value;
}

/** One real game for each card that the opponent could be holding. */
function worldsOf({ position, paratrooper, seen }: Setting): GeneralsState[] {
  const { armies, bootCamp, recruits, discard, mover, paratroopers } = position;
  const unknown = without(DECK, [...armies.flat(), ...bootCamp, ...recruits, ...discard]).filter(
    (card) => card !== paratrooper,
  );
  return (paratroopers[1 - mover] ? without(unknown, seen) : [null]).map((theirs) => ({
    options: optionsSchema.parse({}),
    phase: 'play',
    position,
    deck: unknown.filter((card) => card !== theirs),
    hands: [0, 1].map((seat) => ({ offer: [], paratrooper: seat === mover ? paratrooper : theirs })),
    seen,
    starter: 0,
    flip: null,
    winner: null,
    events: [],
  }));
}

/** Whether `holds` for every reply in every world. A Boot Camp reply is the same in all, so it is tried in one. */
function afterEveryReply(
  worlds: GeneralsState[],
  turn: Turn,
  holds: (reply: LegalTurn, world: GeneralsState) => boolean,
): boolean {
  return worlds.every((world, index) => {
    const after = play(world, turn);
    if (after.phase === 'over') return after.winner === world.position.mover;
    return turnsIn(after).every((reply) => (index > 0 && !drops(reply.turn)) || holds(reply, world));
  });
}

/** Whether the mover has a win among the turns that `counts`. Those in `tried`, which won elsewhere, go first. */
function hasWin(state: GeneralsState, tried: Turn[], counts = (_turn: Turn) => true): boolean {
  const { mover } = state.position;
  const winsHere = (turn: Turn): boolean => {
    const played = playTurn(state, turn, { pick: (deck) => at(deck, 0) });
    return played.ok && played.value.winner === mover;
  };
  if (tried.filter(counts).some(winsHere)) return true;
  const found = turnsIn(state).filter(({ turn, result }) => result === 'win' && counts(turn));
  tried.unshift(...found.slice(0, 1).map(({ turn }) => turn));
  return found.length > 0;
}

function forces(worlds: GeneralsState[], turn: Turn): boolean {
  const tried: Turn[] = [];
  return afterEveryReply(worlds, turn, (reply, world) => {
    if (reply.result) return reply.result === 'loss';
    const replied = play(play(world, turn), reply.turn);
    const isDrawn = (origin: Turn['take']): boolean => world.deck.some((card) => card === origin);
    // A win that touches no drawn card is there whatever was drawn.
    if (hasWin(replied, tried, ({ take, give }) => !isDrawn(take) && !isDrawn(give))) return true;
    if (!replied.position.bootCamp.some(isDrawn)) return false;

    return DECK.every((first, index) =>
      DECK.slice(index + 1).every((second) => {
        const possible = worlds.find(({ deck }) => deck.includes(first) && deck.includes(second));
        return !possible || hasWin(play(play(possible, turn, [first, second]), reply.turn), tried);
      }),
    );
  });
}

/** Every turn that meets the goal; none where the position is no such puzzle. */
export function provenAgain(setting: Setting, goal: Goal): Turn[] {
  const worlds = worldsOf(setting);
  const legal = turnsIn(at(worlds, 0));
  const wins = legal.filter(({ result }) => result === 'win').map(({ turn }) => turn);
  if (goal === 'win-now') return wins;
  if (wins.length > 0) return [];

  const turns = legal.map(({ turn }) => turn);
  if (goal === 'survive') {
    const safe = turns.filter((turn) => afterEveryReply(worlds, turn, ({ result }) => result !== 'win'));
    return safe.length === 1 ? safe : [];
  }
  if (setting.position.deckSize < 4) return [];
  return turns.filter((turn) => forces(worlds, turn));
}

/** The same for the same turns, in whatever order they and their discards come. */
export const keysOf = (turns: readonly Turn[]): string[] =>
  turns.map(({ take, give, discards }) => [take, give, ...discards.toSorted()].join(' ')).sort();

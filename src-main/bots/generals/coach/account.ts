// Accounts for one turn of a finished game, and for the draw before it, from one seat's side of the table.
import type { Account, Cause } from '@shared/games/generals/advice';
import { without, type Card } from '@shared/games/generals/cards';
import type { GeneralsTypes, GeneralsView, Move as Played, Turn } from '@shared/games/generals/contract';
import { rivalsOf, sideOf } from '@shared/games/generals/sides';
import { isMistake } from '@shared/games/generals/swings';
import { sameTurn } from '@shared/games/generals/turns';
import { at, maxBy } from '@shared/lists';
import { turnWords } from '@shared/text/generals-line';
import type { Situation } from '../../bot';
import { DECK } from '../engine/board';
import { codeOf, HIDDEN } from '../engine/cards';
import { turnOf, type Knowledge } from '../knowledge';
import { turnsOf } from '../proof/replies';
import { claimsOf, tacticsIn } from '../tactics';
import { explain } from './explain';
import { faultsOf } from './faults';
import { clearedClaims, drawClaims } from './luck';
import { forcedWins, likelyParatroopers } from './outlook';
import { Playouts } from './playouts';
import { pointsOf, sketchOf } from './points';
import { verdictFor } from './verdict';
import { listenerOf, moversParatrooper, seatOf, viewersKnowledge } from './viewer';

/** In nodes, as for a hint. */
const PACE = 100_000;
/** Roughly what one world costs over all of a turn's playouts, for each rival that a card can be given to. */
const NODES_A_WORLD = 400;

/** The viewer's table before the last turn. */
function viewBefore(view: GeneralsView, last: Played): GeneralsView {
  const { position } = at(view.earlier, view.earlier.length - 1);
  const dropped = droppedIn(last);
  const isOwn = last.seat === view.seat;
  // A card that was discarded before has been seen, even if it has just been drawn again.
  const news = [...without(last.drawn, position.discard), ...(dropped ? [dropped] : [])];
  return {
    ...view,
    position,
    paratrooper: isOwn ? (dropped ?? view.paratrooper) : view.paratrooper,
    seen: without(view.seen, news),
    earlier: view.earlier.slice(0, -1),
    winner: null,
  };
}

const droppedIn = ({ placed }: Played): Card | null =>
  placed.find(({ paratrooper }) => paratrooper)?.card ?? null;

function turnIn({ seat, placed, discards }: Played, { position }: GeneralsView): Turn {
  const own = sideOf(position.rules, seat);
  const [take, give] = [placed.find(({ side }) => side === own), placed.find(({ side }) => side !== own)];
  const origin = (it: typeof take) => (!it ? null : it.paratrooper ? 'paratrooper' : it.card);
  return { take: origin(take), give: origin(give), target: give?.side ?? null, discards };
}

/** The table before the turn, with what the turn gave away about its player's Paratrooper. */
function withHindsight(before: GeneralsView, after: GeneralsView, dropped: Card | null): Knowledge {
  const knowledge = viewersKnowledge({ ...before, earlier: after.earlier });
  const { board } = knowledge;
  if (dropped && board.paratrooper(board.mover) === HIDDEN) {
    board.setParatrooper(board.mover, codeOf(dropped));
    board.toggle(DECK, codeOf(dropped));
  }
  return knowledge;
}

function drawBefore(view: GeneralsView): Account['draw'] {
  const { position, earlier } = view;
  const previous = earlier.at(-1);
  const cards = previous ? without(position.recruits, previous.position.recruits) : [];
  if (cards.length === 0) return null;
  const { you } = listenerOf(view);
  const rivals = rivalsOf(position.rules, you);
  const rise = pointsOf(drawClaims(view, cards, [you], rivals), view);
  return { cards, rise, fall: pointsOf(drawClaims(view, cards, rivals, [you]), view) };
}

/** Each side's chance in the ways that the turn could have gone. */
function weigh(view: GeneralsView, known: Knowledge, learnt: Knowledge, turn: Turn, worlds: number) {
  const viewer = seatOf(view);
  const { board } = known;
  const [blind, informed] = [new Playouts(known, viewer, worlds), new Playouts(learnt, viewer, worlds)];
  const isHidden = board.paratrooper(board.mover) === HIDDEN;
  const natural = informed.chances();
  const move = turnsOf(learnt.board).find((each) => sameTurn(turnOf(learnt.board, each), turn));
  const played = informed.chances(move);
  // Another seat's better turn is one that the viewer could see too.
  const found = (board.mover === viewer ? forcedWins(known)[0] : undefined) ?? blind.best();
  const rivals = [{ move: found, chances: found === move ? played : informed.chances(found) }];
  if (!isHidden) rivals.push({ move: blind.naturalMove(), chances: natural });
  const best = maxBy(rivals, ({ chances }) => at(chances, board.side));
  const expected = isHidden ? blind.chances() : natural;
  return { expected, natural, played, best: best.chances, bestTurn: turnOf(board, best.move) };
}

export function account({ view: viewAfter, budget }: Situation<GeneralsTypes>): Account {
  const { last } = viewAfter;
  if (!last || viewAfter.earlier.length === 0) throw new Error('No turn led to this position');
  const view = viewBefore(viewAfter, last);
  const { position } = view;
  const { you, rules } = listenerOf(view);
  const side = sideOf(rules, last.seat);
  const [turn, dropped] = [turnIn(last, view), droppedIn(last)];
  const paratrooper = dropped ?? moversParatrooper(view);

  const worlds = Math.ceil((budget.nodes ?? PACE) / NODES_A_WORLD / (rules.sideCount - 1));
  const known = viewersKnowledge(view);
  const { expected, natural, played, best, bestTurn } = weigh(
    view,
    known,
    withHindsight(view, viewAfter, dropped),
    turn,
    worlds,
  );
  const gap = (from: number[], to: number[], whose = side): number => at(to, whose) - at(from, whose);
  const verdict = verdictFor(gap(played, best));
  const isFault = isMistake(verdict);

  // A chance that the draw brought and the mover missed is put on the graph, so that missing it shows as a fall.
  const draw = drawBefore(view);
  const missed = draw && verdict !== 'best' && gap(natural, best) > 0 ? best : natural;
  const before = Math.min(1, Math.max(0, at(expected, you) + gap(natural, missed, you)));
  const gained = gap(expected, played) - gap(natural, missed);
  // Of a hidden Paratrooper, what its holder's errors do not explain is the luck of the deal.
  const isLuck = gained < 0 && expected !== natural && gap(played, best) < -gained / 2;
  // With three sides, a turn that costs its player next to nothing can still shift the other two.
  const isError = gained < 0 && (rules.sideCount === 2 || verdict !== 'best');
  const cause: Cause = isLuck ? 'draw' : isError ? 'error' : 'good-move';

  const claims = claimsOf(position, paratrooper, turn);
  const isTelling = isLuck && verdictFor(-gained) !== 'best';
  const cleared = isTelling ? clearedClaims(position, likelyParatroopers(last.seat, known), dropped) : [];
  const told = isFault ? faultsOf(view, turn, paratrooper, bestTurn) : sketchOf(claims);
  return {
    topic: 'account',
    mover: last.seat,
    paratrooper: view.paratrooper,
    draw,
    before,
    after: at(played, you),
    cause,
    verdict,
    played: turnWords(last, listenerOf(view)),
    points: pointsOf(isFault ? [...told, ...cleared] : cleared.length > 0 ? cleared : told, view, isFault),
    tactics: verdict === 'best' ? tacticsIn(told, position, turn) : [],
    better:
      verdict === 'best'
        ? null
        : { turn: bestTurn, chance: at(best, you), ...explain(view, bestTurn, at(best, side)) },
  };
}

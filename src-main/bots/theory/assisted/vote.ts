import type { ListView, TheoryTypes } from '@shared/games/theory/contract';
import { remarkKey, vouchKey } from '@shared/games/theory/model-work';
import { at } from '@shared/lists';
import { QUIP_REASONS, QUIP_REMARKS } from '@shared/text/theory-quips';
import type { ModelTurn } from '../../assistant';
import type { Decision } from '../../players';
import { openingOf } from './hearsay';
import { quipOn } from './quip';
import type { Vouched } from './study';
import { vouch } from './vouching';

type Turn = ModelTurn<TheoryTypes>;

const framed = (frames: typeof QUIP_REMARKS, turn: number, secret: string): string =>
  at(frames, turn % frames.length)(secret);

const rivalsOf = ({ view }: Turn): ListView[] => view.round.lists.filter(({ seat }) => seat !== view.seat);

/** What it vouches for in a list that has been read to its end is kept, for the review. */
async function hear(turn: Turn, lists: ListView[]): Promise<Vouched[]> {
  const { model, thinker, view, knowledge, keeper, signal } = turn;
  const doubts = await thinker.run('findDoubts', { lists, seatCount: view.seatCount, knowledge }, signal);
  const heard = (await vouch(model.ask, doubts)).map((steps, index) => ({ list: at(lists, index), steps }));
  for (const { list, steps } of heard.filter(({ list }) => list.told))
    for (const step of steps)
      keeper?.keep(vouchKey(view.round.number, list.seat, step), { model: model.name });
  return heard;
}

async function decide(turn: Turn, lists: Vouched[]): Promise<Decision> {
  const { model, thinker, bot, view, seed, knowledge, signal } = turn;
  const ballot = { bot, view, lists, trust: model.trust.votes, seed, knowledge };
  const { vote, isSwayed, topics } = await thinker.run('weighLists', ballot, signal);
  const seat = view.seat ?? 0;
  const secret = await quipOn(model.ask, topics, seat);
  if (!secret) return { action: vote, source: isSwayed ? 'repaired' : 'builtin' };
  const reason = framed(QUIP_REASONS, seat + view.round.number, secret);
  return { action: { ...vote, reason }, source: 'model' };
}

export async function vote(turn: Turn): Promise<Decision | null> {
  if (turn.model.trust.votes === 0 || turn.bot === 'random') return null;
  return decide(turn, await hear(turn, rivalsOf(turn)));
}

async function remarkOn({ model, thinker, view, knowledge, keeper, signal }: Turn, heard: Vouched) {
  const key = remarkKey(view.round.number, heard.list.seat);
  if (!keeper || keeper.all[key]) return;
  const topics = await thinker.run('findTopics', { ...heard, knowledge }, signal);
  const secret = await quipOn(model.ask, topics);
  if (!secret || !heard.list.told) return;
  keeper.keep(key, {
    model: model.name,
    text: framed(QUIP_REMARKS, heard.list.seat + view.round.number, secret),
  });
}

/**
 * Works on the vote while the lists are read out. Ollama must read its instructions again whenever the kind of
 * question changes, so the remark and the reason are asked for together, once for each list.
 */
export async function listen(turn: Turn): Promise<void> {
  const { view, model, bot } = turn;
  const current = view.round.lists.at(-1);
  if (view.phase !== 'read' || !current || model.trust.votes === 0 || bot === 'random') return;
  const rivals = rivalsOf(turn);
  if (openingOf(current) === null) return void (await hear(turn, rivals.slice(-2)));

  const heard = await hear(turn, rivals);
  const latest = heard.find(({ list }) => list === current);
  if (latest) await remarkOn(turn, latest);
  const areAllTold = current.told && view.round.lists.length === view.seatCount;
  const settled = heard.filter(({ list }) => !list.paper && (areAllTold || list !== current));
  if (settled.length > 0) await decide(turn, settled);
}

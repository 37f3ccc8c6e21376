import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GeneralsState } from '@main/games/generals/state';
import type { State as ScorpionState } from '@main/games/scorpion/state';
import type { State as TheoryState } from '@main/games/theory/state';
import { readLog } from '@main/storage/table-log';
import { Timeline } from '@main/table/timeline';
import { DECK } from '@shared/games/generals/cards';
import { expect } from './app';

/** Starts each word that a test's guest invents, so that it can be told from any card. */
export const MARK = 'Zq';

const quoted = (text: string) => JSON.stringify(text);

/** Pieces of JSON that would give away something hidden from this viewer, worked out from the whole state. */
const SECRETS = {
  generals(state: GeneralsState, viewer: number | null) {
    const known = [...state.seen, ...(state.hands[viewer]?.offer ?? [])];
    return DECK.filter((card) => !known.includes(card)).map(quoted);
  },

  scorpion({ board, cards }: ScorpionState) {
    const stock = [...board.stock.headline, ...board.stock.trivia];
    const dealt = Object.values(cards).flatMap(({ id, faces }) => (stock.includes(id) ? [] : faces));
    return stock.flatMap((id) => cards[id].faces.filter((face) => !dealt.includes(face))).map(quoted);
  },

  theory(state: TheoryState, viewer: number | null) {
    const round = state.rounds.at(-1);
    const heard = state.rounds.flatMap(({ lists }) =>
      lists.flatMap((list, seat) => list?.entries.slice(0, seat === viewer ? undefined : list.shown) ?? []),
    );
    const common = state.rounds.flatMap(({ offer }) => offer.flatMap(({ faces }) => faces));
    const known = [...heard, ...common, round.secrets[viewer] ?? { text: '' }].map(({ text }) => text);
    const unread = round.lists.flatMap(
      (list) => list?.entries.filter(({ text }) => text.startsWith(MARK)) ?? [],
    );
    const hidden = [...unread, ...round.secrets].filter(({ text }) => !known.includes(text));
    return [
      ...hidden.map(({ text }) => (text.startsWith(MARK) ? text : quoted(text))),
      // What other phones are still typing.
      ...round.lists.flatMap((list, seat) =>
        list || seat === viewer ? [] : `${MARK}${state.rounds.length}-${seat}`,
      ),
      ...state.stock.conspiracy.map(({ title }) => `"title":${quoted(title)}`),
      ...(viewer === null ? ['"tokens":', '"task":'] : []),
      ...(state.rounds.length === 1 && round.votes.includes(null) ? ['"for":'] : []),
      ...(state.power ? [] : ['"power":', '"splits":', '"reptilians"']),
    ];
  },
};

function timelineOf(home: string, id: string) {
  const log = readLog(readFileSync(join(home, 'finished', `${id}.jsonl`), 'utf8'), id);
  const timeline = log.ok ? Timeline.replay(log.value) : null;
  if (!timeline?.ok) throw new Error(`${id} cannot be replayed`);
  return timeline.value;
}

/** Checks every frame that one screen was sent against what its seat could know then, from the finished game's save. */
export function audit(frames: string[], seat: number | null, table: { home: string; id: string }) {
  const timeline = timelineOf(table.home, table.id);
  const leaks = [];
  const steps = new Set<number>();
  let step = 0;
  let secretsSought = 0;
  for (const frame of frames) {
    const message = frame.startsWith('{') ? JSON.parse(frame) : {};
    const snapshot = [message.data, message.result?.value].find((body) => body?.view);
    if (snapshot) steps.add((step = snapshot.step));
    const state = timeline.stateAt(step);
    if (timeline.game.outcome(state)) continue;
    if (snapshot) {
      if (snapshot.viewer !== null && snapshot.viewer !== seat)
        leaks.push(`step ${step}: seat ${snapshot.viewer}`);
      if (JSON.stringify(snapshot.view) !== JSON.stringify(timeline.game.view(state, snapshot.viewer)))
        leaks.push(`step ${step}: more than the view`);
    }
    const secrets = SECRETS[timeline.game.id](state as never, seat);
    secretsSought += secrets.length;
    leaks.push(
      ...secrets.filter((secret) => frame.includes(secret)).map((secret) => `step ${step}: ${secret}`),
    );
  }
  return { leaks, secretsSought, stepsSeen: steps.size, steps: timeline.step };
}

export function expectNoSecrets(...screen: Parameters<typeof audit>) {
  const { leaks, secretsSought, stepsSeen, steps } = audit(...screen);
  expect(leaks).toEqual([]);
  // The recording must be of the whole game, and there must have been something to hide.
  expect(stepsSeen).toBeGreaterThan(steps / 2);
  expect(secretsSought).toBeGreaterThan(steps);
}

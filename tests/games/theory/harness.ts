import { liveChance } from '@main/games/chance';
import { theory } from '@main/games/theory';
import type { AccompliceFace } from '@shared/cards';
import { range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { TASK } from './booklet';

export const NAMES = [
  'Alphonse',
  'Bernadette',
  'Paco',
  'Dee',
  'Eve',
  'Flo',
  'Gus',
  'Hal',
  'Ida',
  'Jo',
  'Kit',
  'Lou',
];

const FACES: AccompliceFace[][] = [
  [{ text: 'A carpet' }, { text: 'A kettle' }],
  [{ text: 'Snow White' }, { text: 'The moon' }],
];

function freeze<T>(value: T): T {
  if (value && typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

export const stockWith = (faces = FACES) => ({
  headline: [],
  trivia: [],
  conspiracy: range(12).map((index) => ({ title: `Plot ${index}`, keywords: TASK.keywords })),
  culprit: range(24).map((index) => ({ text: TASK.culprits[index % 2] })),
  accomplice: range(48).map((index) => ({
    faces: faces[index] ?? [{ text: `Front ${index}` }, { text: `Back ${index}` }],
  })),
});

/** A game on the booklet's cards. Its states are frozen, so a rule that changed its argument would throw. */
export function startGame(seatCount = 3, options = {}, { faces = FACES, seed = 1 } = {}) {
  const chance = liveChance(createRandom(seed));
  const parsed = theory.schemas.options.parse({ firstArchitect: 2, ...options });
  const dealt = theory.setup({ seatCount, options: parsed, stock: stockWith(faces) }, chance);
  if (!dealt.ok) throw new Error(dealt.error.message);

  const game = {
    state: freeze(dealt.value),
    view: (viewer: number | null = null) => theory.view(game.state, viewer),
    log: () => theory.log(game.state, null, NAMES),
    /** The refusal's code, or null where the action was taken. */
    attempt(seat: number, action: object) {
      const result = theory.apply(game.state, seat, theory.schemas.action.parse(action), chance);
      if (result.ok) game.state = freeze(result.value);
      return result.ok ? null : result.error.code;
    },
    act(seat: number, action: object) {
      const code = game.attempt(seat, action);
      if (code) throw new Error(`${JSON.stringify(action)} from seat ${seat} was refused: ${code}`);
    },
    expire(seat: number, text?: string) {
      game.state = freeze(
        theory.timing!.expire(game.state, seat, text === undefined ? null : { text }, chance),
      );
    },
    arrange: (more = {}) =>
      game.act(game.view().round.architect, { type: 'arrange', sides: [0, 0], ...more }),
    listFor(seat: number, culprit = 0) {
      const { keywords, accomplices, culprits } = game.view(seat).screen!.task!;
      return [keywords[0], `idea of ${NAMES[seat]}`, ...accomplices, culprits[culprit]].join('\n');
    },
    write: (seat: number, culprit = 0) =>
      game.act(seat, { type: 'write', text: game.listFor(seat, culprit) }),
    /** Plain moves until the phase: the first culprit, a vote to the left, and all tokens to the Illuminati. */
    playUntil(phase: string, after = () => {}) {
      while (game.state.phase !== phase) {
        const [seat] = game.view().waiting;
        const { asked, screen } = game.view(seat);
        if (asked === 'arrange') game.arrange();
        else if (asked === 'write') game.write(seat);
        else if (asked === 'vote') game.act(seat, { type: asked, for: (seat + 1) % seatCount });
        else if (asked === 'split') game.act(seat, { type: asked, illuminati: screen!.tokens });
        else game.act(seat, { type: asked });
        after();
      }
    },
  };
  return game;
}

import { startHost } from '../support/host';
import { bot } from '../support/occupants';

export const myTurn = ({ prompt, view }) => prompt?.due && view.phase === 'play';

/** A host, and ways to play at it as one of its profiles. */
export function household(options = {}) {
  const started = startHost(options);
  const { screen } = started;

  async function me() {
    const { profiles, current } = await screen.must('profiles.list');
    const { id, name, face } = profiles.find(({ id }) => id === current);
    return { kind: 'person', name: name || 'Player', face, profile: id };
  }

  const deal = async (setup = {}) =>
    screen.sit({ game: 'generals', occupants: [await me(), bot('recruit')], ...setup });

  /** Deals, and plays up to the player's second turn. */
  async function begin(setup = {}) {
    const id = await deal(setup);
    await screen.move();
    await screen.until(myTurn);
    await screen.move();
    await screen.until(myTurn);
    return id;
  }

  async function play(setup = {}) {
    const id = await deal(setup);
    await screen.finish();
    return id;
  }

  const hint = (id) => screen.must('table.advise', { id, viewer: 0, question: { topic: 'hint' } });
  const standing = (id?) => screen.must('profiles.standing', { id });
  const endings = async (id?) =>
    (await screen.must('profiles.record', { id })).rated.map(({ ending }) => ending);
  return { ...started, me, deal, begin, play, hint, standing, endings };
}

import { MAX_STORY_LENGTH } from '@shared/games/scorpion/constants';
import type { Headline, ScorpionTypes } from '@shared/games/scorpion/contract';
import { seedFrom } from '@shared/random';
import type { ModelTurn } from '../../assistant';
import type { Decision } from '../../players';
import { withQuote } from '../stories/coverage';
import type { Telling } from '../stories/teller';
import { remarkOn, storyOn, writesFreely } from './reporting';
import { Thread } from './witnesses';

/** The trust in stories that a remark needs, to be a better bet than the built-in story's ending. */
const TO_BEAT: Record<Telling['ending'], number> = { none: 0.1, stock: 0.15, bespoke: 0.6 };

/** A card can make two. */
const WRITTEN_AHEAD = 2;

/** Its questions depend on the headline alone, so those asked ahead are the ones that are asked in the turn. */
async function storyFor(headline: Headline, turn: ModelTurn<ScorpionTypes>): Promise<Decision> {
  const { model, thinker, bot, view, seed, recent, knowledge, signal } = turn;
  const { brief, builtIn } = await thinker.run(
    'briefStory',
    { bot, view, headline, seed, recent, knowledge },
    signal,
  );
  const tell = (story: string, source: Decision['source']): Decision => ({
    action: { type: 'tell', headline: headline.id, story },
    source,
  });
  if (brief && writesFreely(model)) {
    const story = await storyOn(model.ask, brief, bot);
    if (story) return tell(story.text, story.cut ? 'repaired' : 'model');
  } else if (brief?.news && model.trust.stories > TO_BEAT[builtIn.ending]) {
    const thread = new Thread(seedFrom(brief.headline));
    const remark = await remarkOn(model.ask, brief.news.text, thread.cue(0, brief.news));
    const story = remark && withQuote(builtIn, thread.framed(remark));
    if (story && story.length <= MAX_STORY_LENGTH) return tell(story, 'repaired');
  }
  return tell(builtIn.story, 'builtin');
}

/** What a person began before the bot took their seat is left to the built-in bot, which keeps it. */
export async function tellStory(turn: ModelTurn<ScorpionTypes>): Promise<Decision | null> {
  const { view, draft } = turn;
  const headline = view.headlines.find(({ id }) => id === view.request?.headline);
  return headline && !draft?.story?.trim() ? storyFor(headline, turn) : null;
}

/** The seat's newest headlines are the ones that it can be challenged on. */
export async function writeAhead(turn: ModelTurn<ScorpionTypes>): Promise<void> {
  const { view, model } = turn;
  if (view.finished || model.trust.stories <= TO_BEAT.none) return;
  const age = ({ cards }: Headline): number => -Math.max(...cards.map(({ order }) => order));
  const untold = view.headlines.filter(({ author, story }) => author === view.seat && !story);
  for (const headline of untold.sort((a, b) => age(a) - age(b)).slice(0, WRITTEN_AHEAD))
    await storyFor(headline, turn);
}

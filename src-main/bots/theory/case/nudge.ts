import { cardsLeft, type CaseNudge } from '@shared/games/theory/case';
import { at } from '@shared/lists';
import { lexicon } from '../../../words/lexicon';
import { entryOf } from '../../../words/navigator';
import { hear } from '../hearing';
import { checkStep, lastOf, type Attempt } from './check';
import { looseLinks, plainLinks, waysFrom, wordsAlong } from './ways';

const FARTHEST = 7;

/** A next word that the bots follow, on the shortest way to the nearest card that is wanted. Null at a dead end. */
export function nudgeCase(attempt: Attempt): CaseNudge | null {
  const { cards, trail } = attempt;
  const isFollowed = (text: string): boolean => checkStep({ ...attempt, text }).ok;
  const wanted = cardsLeft(cards, trail);
  const adjacent = wanted.find(isFollowed);
  if (adjacent) return { word: adjacent, toward: adjacent };

  const wordsOf = (texts: string[]) => texts.flatMap((text) => lexicon().find(text) ?? []);
  const taken = wordsOf([
    cards.keyword,
    ...cards.accomplices,
    cards.culprit,
    ...trail.map(({ text }) => text),
  ]);
  const { meanings, senses } = hear(lastOf(attempt));
  // Loose links are for a trail that has ended at a word with no plain ones.
  for (const linksOf of [plainLinks, looseLinks]) {
    // From the cards outward, so that each nudge carries on along the way that the last one began.
    const ways = waysFrom(wordsOf(wanted), { depth: FARTHEST, linksOf, stops: taken });
    const offers = [
      ...[...meanings, ...senses].flatMap(linksOf),
      ...senses.map((to) => ({ to, strength: 1 })),
    ].flatMap(({ to, strength }) => {
      const way = to < lexicon().sayable && ways.get(to);
      return way ? { to, way, ease: way.ease * strength * lexicon().trait(to, 'familiar') } : [];
    });
    const best = offers
      .sort((a, b) => a.way.steps - b.way.steps || b.ease - a.ease)
      .find(({ to }) => isFollowed(entryOf(to)));
    if (!best) continue;
    const card = at(wordsAlong(best.way), 0);
    return { word: entryOf(best.to), toward: at(wanted, wordsOf(wanted).indexOf(card)) };
  }
  return null;
}

import { range } from '@shared/lists';
import type { Exam } from '../bots/exam';
import { trustFromAnswers } from '../bots/exam-marks';
import { nounPhrase } from './phrases';
import { listQuestion } from './questions';
import { rootsOf } from './said';

/** Model-written: subjects that no question was tried on, and words that belong to each. */
export const KEY: Record<string, string> = {
  'a wedding': `bouquet veil cake ring bride groom bridesmaid confetti champagne altar aisle vows dress gown tuxedo suit tiara
    garter speech toast invitation photographer photo band church chapel flower rose limousine honeymoon reception guest
    priest vicar usher gift present dance music bell rice marquee buffet corsage boutonniere centerpiece favor favour candle
    tie ceremony lace arch organ kiss officiant`,
  'a hospital': `stethoscope syringe bandage scalpel bed nurse doctor surgeon patient ward ambulance stretcher wheelchair crutch
    thermometer pill medicine medication drip needle mask glove gown scrubs ray monitor oxygen chart cast plaster bedpan
    gurney ventilator defibrillator blood operating surgery waiting emergency iv injection scanner mri coat antiseptic
    disinfectant gauze pharmacy catheter prescription cuff sanitizer lab`,
  'a farm': `tractor barn cow pig sheep chicken hen rooster goat horse duck hay haystack straw plough plow pitchfork scarecrow
    silo fence field wheat corn crop egg milk trough stable manure mud harvester farmer orchard wheelbarrow shovel bucket
    pail coop pasture windmill seed cattle sheepdog dog gate rake hoe grain wool boots overalls pond vegetable shed`,
};

/** For each subject. Not every good answer is in the key, so a list is longer than this. */
const FULL_MARKS = 7;
/** Generous: the key holds about one noun in a hundred of those in everyday use. */
const GUESS = 0.1;

/** Each word of the key scores once. */
function marksFor(items: readonly string[], key: string): number {
  const unclaimed = new Set(rootsOf(key));
  return items.filter((item) => rootsOf(nounPhrase(item)?.text ?? '').some((root) => unclaimed.delete(root)))
    .length;
}

/** Every card is made from lists of what belongs to a subject, so such lists are what is marked. */
export const decksExam: Exam = {
  job: 'decks',
  edition: 1,
  questions: Object.keys(KEY).length,
  slowestMs: 45_000,
  async sit(ask) {
    const right: boolean[] = [];
    for (const [subject, key] of Object.entries(KEY)) {
      const answer = await ask(listQuestion('things', { subject }, 0, 0));
      const marks = marksFor(answer?.value ?? [], key);
      right.push(...range(FULL_MARKS).map((place) => place < marks));
    }
    return trustFromAnswers(right, GUESS);
  },
};

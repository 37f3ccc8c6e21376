import { PARTY_ENV } from '../../scripts/launch-browser';
import { expect, test } from '../e2e/support/app';
import { faultsOn, openTelevision, Tour, WORST, type Content } from '../e2e/support/television';
import { snap } from './camera';

const USUAL: Content = {
  names: ['Anna', 'Ben', 'Grandpa Joe', 'Priya', 'Tom', 'Mei', 'Olu', 'Sam'],
  entriesOf: (seat) =>
    ['Toast', 'Butter', 'Fly', 'Trousers', 'Wallace and Gromit', 'The Moon', 'Cheese'].slice(0, 7 - seat),
  reason: 'I will never trust toast again',
  story: 'Witnesses say it all began when the mayor opened the wrong door. He has not been seen since.',
};

const TOURS: Record<string, [Content, (tour: Tour) => Promise<void>]> = {
  'theory-5': [USUAL, (tour) => tour.theory(5)],
  'theory-12': [WORST, (tour) => tour.theory(12)],
  'scorpion-4': [USUAL, (tour) => tour.scorpion(3, 4)],
  'scorpion-6': [WORST, (tour) => tour.scorpion(6, 6)],
  'generals-2': [USUAL, (tour) => tour.generals(2)],
  'generals-3': [WORST, (tour) => tour.generals(3)],
  'generals-4': [WORST, (tour) => tour.generals(4)],
};

test.use({ appEnv: PARTY_ENV });

for (const [title, [content, play]] of Object.entries(TOURS))
  test(`the television, ${title}`, async ({ app }) => {
    const television = await openTelevision(app);
    let count = 10;
    await play(
      new Tour(app, television, content, async (name) => {
        expect.soft(await faultsOn(television), name).toEqual([]);
        await snap(television, `television-${title}-${count++}-${name}`);
      }),
    );
  });

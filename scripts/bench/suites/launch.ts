import { median } from '../statistics';
import type { Suite } from '../suite';
import { EMPTY_APP, SPARE_SEAT, withDesktop, type Desktop } from '../window/session';
import { storeFinishedGames } from '../window/stored-games';

const TIME_HISTORY = `new Promise((resolve) => {
  const started = performance.now();
  location.hash = '/history';
  const look = () => document.querySelector('[data-testid=history] li')
    ? setTimeout(() => resolve(performance.now() - started))
    : requestAnimationFrame(look);
  look();
})`;

/** The home screen asks for it after its first paint, so this waits behind that reading of History. */
const TIME_RATING = `window.spareSeat.request('profiles.standing', {}).then(({ value }) => [value.games, performance.now()])`;

async function contestant(desktop: Desktop, entry: string, storedGames: number) {
  const home = desktop.newHome();
  if (storedGames > 0) await storeFinishedGames(home, storedGames);
  const launches: number[] = [];
  const histories: number[] = [];
  const ratings: number[] = [];
  return {
    async run(): Promise<void> {
      const { electron, page, launchMs } = await desktop.open(entry, home);
      launches.push(launchMs);
      if (storedGames > 0) {
        const [rated, ms] = await page.evaluate<[number, number]>(TIME_RATING);
        if (rated === 0) throw new Error('The stored games are nobody’s');
        ratings.push(ms);
      }
      await page.waitForTimeout(500);
      if (storedGames > 0) histories.push(await page.evaluate<number>(TIME_HISTORY));
      await electron.close();
    },
    // The first run of each makes its profile and fills the disk cache.
    launch: () => median(launches.slice(1)),
    rating: () => median(ratings.slice(1)),
    history: () => median(histories.slice(1)),
  };
}

const compare = (ms: number, base: number): string =>
  `${ms.toFixed(0)} ms against ${base.toFixed(0)} ms: ${(ms / base).toFixed(2)}×`;

const suite: Suite = ({ full }) =>
  withDesktop(async (desktop) => {
    const rounds = full ? 15 : 5;
    const empty = await contestant(desktop, EMPTY_APP, 0);
    const few = await contestant(desktop, SPARE_SEAT, 50);
    const many = await contestant(desktop, SPARE_SEAT, 5000);
    // In turn, so that a busy moment slows them all alike.
    for (let round = 0; round <= rounds; round++) for (const each of [empty, few, many]) await each.run();

    console.log(`Medians of ${rounds} launches each`);
    console.log(`Launch, beside an empty window (target 1.5×): ${compare(few.launch(), empty.launch())}`);
    console.log(
      `Launch with 5,000 finished games, beside an empty window (target 1.5×): ${compare(many.launch(), empty.launch())}`,
    );
    console.log(
      `Launch with 5,000 finished games, beside 50 (target 1.2×): ${compare(many.launch(), few.launch())}`,
    );
    console.log(
      `History with 5,000 finished games, beside 50 (target 1.2×): ${compare(many.history(), few.history())}`,
    );
    console.log(
      `From the page's start to the rating, with 5,000 beside 50: ${compare(many.rating(), few.rating())}`,
    );
  });

export default suite;

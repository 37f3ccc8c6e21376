import { GAME_IDS } from '@shared/games/types';
import type { Suite } from '../suite';
import { takeLesson } from '../window/learner';
import { SPARE_SEAT, withDesktop } from '../window/session';

const WORDS_A_MINUTE = 200;
const SECONDS_A_CLICK = 2;
const SECONDS_A_TYPED_WORD = 4;

const suite: Suite = () =>
  withDesktop(async (desktop) => {
    const { electron, page } = await desktop.open(SPARE_SEAT, desktop.newHome());
    console.log(
      `Estimated length (target 120 s): ${WORDS_A_MINUTE} words a minute, ${SECONDS_A_CLICK} s a click, ${SECONDS_A_TYPED_WORD} s a typed word`,
    );
    for (const game of GAME_IDS) {
      const { words, clicks, typedWords, waitedMs } = await takeLesson(page, game);
      const waited = waitedMs / 1000;
      const seconds =
        (words / WORDS_A_MINUTE) * 60 + clicks * SECONDS_A_CLICK + typedWords * SECONDS_A_TYPED_WORD + waited;
      console.log(
        `  ${game}: ${seconds.toFixed(0)} s (${words} words, ${clicks} clicks, ${typedWords} typed, ${waited.toFixed(0)} s of bots)`,
      );
    }
    await electron.close();
  });

export default suite;

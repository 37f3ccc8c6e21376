import { GAME_IDS } from '@shared/games/types';
import type { Suite } from '../suite';
import { timePlaying } from '../window/inputs';
import { reportPlaying } from '../window/report';
import { SPARE_SEAT, withDesktop } from '../window/session';

const suite: Suite = ({ full }) =>
  withDesktop(async (desktop) => {
    const { electron, page } = await desktop.open(SPARE_SEAT, desktop.newHome());
    await page.waitForTimeout(3000);
    console.log('Own moves that paint within 50 ms (target 95%)');
    for (const game of GAME_IDS) {
      // Crazy Theory asks for six clicks a round, between readings that take most of a minute.
      reportPlaying(game, await timePlaying(page, game, full ? 200 : 60, { skips: game === 'theory' }));
    }
    await electron.close();
  });

export default suite;

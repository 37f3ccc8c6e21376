import type { RatedGame } from '@shared/contract/profiles';
import type { Occupant } from '@shared/contract/snapshot';
import { recordText } from '@shared/text/record';
import { botOccupant } from '../../games/launch';
import { gameUi } from '../../games/registry';

export const ladderBot = (bot: string): Occupant => botOccupant(gameUi('generals'), bot);

export const endingOf = ({ ending, bot }: RatedGame): string =>
  recordText.ending(ending, ladderBot(bot).name);

import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { ReplayStep } from '@shared/contract/snapshot';
import { GAME_IDS } from '@shared/games/types';
import { createRandom, type Random } from '@shared/random';
import { SocketClient } from '../../../tests/support/socket-client';
import { launchBrowser } from '../../launch-browser';
import { build } from '../../setup/commands';
import { firstLoad } from '../party/first-load';
import { HostedParty, type Phone } from '../party/hosted-party';
import type { Suite } from '../suite';

const PLAYERS = 6;
const DISCONNECTS = 1000;

/** Cuts phones off before, during and after their moves, sends each move again, and compares the saves with what was played. */
async function disconnects(party: HostedParty, random: Random): Promise<string> {
  await party.join(PLAYERS);
  const count = { drops: 0, moves: 0, repliesLost: 0, wrong: 0 };

  async function cutOff(phone: Phone, table: string): Promise<void> {
    await phone.client.drop();
    phone.client = await SocketClient.dial(party.invitation.port, phone.token);
    await phone.client.watch(table, phone.seat);
    count.drops++;
  }

  while (count.drops < DISCONNECTS) {
    const id = await party.start(random.pick(['theory', 'scorpion'] as const));
    const played: unknown[] = [];
    for (let move; (move = await party.nextMove(random));) {
      const { phone, asked, action } = move;
      const drops = count.drops < DISCONNECTS;
      const victim = random.below(3) === 0 ? random.pick(party.phones) : phone;
      const moment = drops ? random.below(6) : null;
      if (moment === 0) await cutOff(victim, id);
      const first = phone.client.act(action, asked);
      if (moment && moment > 2) await sleep(moment - 2);
      if (moment) await cutOff(victim, id);
      if (!(await first).ok && !(await phone.client.act(action, asked)).ok) count.repliesLost++;
      played.push({ seat: phone.seat, action: JSON.parse(JSON.stringify(action)) });
      await party.allAt(played.length);
    }
    const replay: ReplayStep[] = await party.host.must('table.replay', { id, viewer: null });
    const saved = replay.flatMap(({ move }) => (move ? { seat: move.seat, action: move.action } : []));
    count.moves += played.length;
    count.wrong += played.filter((move, step) => !isDeepStrictEqual(move, saved[step])).length;
    count.wrong += Math.max(0, saved.length - played.length);
  }
  if (count.wrong > 0) process.exitCode = 1;
  return `${count.drops} during ${count.moves} moves, ${count.repliesLost} of which were accepted as the line went; ${count.wrong} lost or doubled`;
}

const suite: Suite = async ({ seed }) => {
  build();
  const random = createRandom(seed);
  console.log(`Disconnects: ${await HostedParty.run(seed, (party) => disconnects(party, random))}`);

  const browser = await launchBrowser();
  try {
    await HostedParty.run(seed, async (party) => {
      for (const game of GAME_IDS)
        console.log(`First load, ${game}: ${await firstLoad(browser, party, game)}`);
    });
  } finally {
    await browser.close();
  }
};

export default suite;

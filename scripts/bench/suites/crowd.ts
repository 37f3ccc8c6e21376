import { MAX_GUESTS } from '@main/party/limits';
import { REACTION_RATE, REACTIONS, type Ballot, type SentReaction } from '@shared/audience';
import type { View } from '@shared/games/theory/contract';
import type { GameId } from '@shared/games/types';
import { createRandom, type Random } from '@shared/random';
import { build } from '../../setup/commands';
import { HostedParty, snapshotOn, type Phone } from '../party/hosted-party';
import { median, percent, percentile } from '../statistics';
import type { BenchOptions, Suite } from '../suite';

const TARGET = { ms: 50, share: 0.99 };
/** Twice what the host lets through. */
const REACTIONS_A_SECOND = 2 * REACTION_RATE.perSecond;
/** About what set-up suggests for twelve. A full run plays all twelve, whose last views are the largest. */
const QUICK_ROUNDS = 3;
const TAPS_TO_A_PICK = 20;

/** Changes the phone's pick in the poll that is open, if there is one. */
function pick({ client }: Phone, random: Random): void {
  const ballot = (client.latest.guest.ballots as Ballot[]).find(({ mayPick }) => mayPick);
  if (!ballot) return;
  const { id, view } = snapshotOn(client);
  const choices = {
    call: () => [0, 1],
    hunch: () => [0, 1],
    favourite: () => (view as View).round.lists.map(({ seat }) => seat),
    lead: () => (view as { headlines: { id: string }[] }).headlines.map((headline) => headline.id),
  }[ballot.kind]();
  const { kind, round } = ballot;
  if (choices.length > 0)
    void client.ask('party.pick', { id, kind, round, choice: random.pick<unknown>(choices) });
}

/** Has the phones tap in turn until it is stopped, which gives how many reactions were sent and shown. */
function startReacting({ phones, host }: HostedParty, random: Random): () => string {
  const count = { sent: 0, shown: 0 };
  host.socket.on('message', (data: Buffer) => {
    if (data.toString('utf8', 0, 20) === '{"event":"reactions"')
      count.shown += (JSON.parse(String(data)).data as SentReaction[]).length;
  });
  const startedAt = performance.now();
  const timer = setInterval(() => {
    // It catches up, so that a busy moment does not lighten the load.
    const due = ((performance.now() - startedAt) / 1000) * REACTIONS_A_SECOND * phones.length;
    for (; count.sent < due; count.sent++) {
      const phone = phones[count.sent % phones.length] as Phone;
      void phone.client.ask('party.react', { reaction: random.pick(REACTIONS) });
      if (random.below(TAPS_TO_A_PICK) === 0) pick(phone, random);
    }
  }, 4);
  return () => {
    clearInterval(timer);
    return `${count.shown} of ${count.sent} reactions shown`;
  };
}

/** From a phone sending a move to the last of all the screens having read its effect. */
async function latency(party: HostedParty, game: GameId, { seed, full }: BenchOptions): Promise<string> {
  const random = createRandom(seed);
  await party.join(MAX_GUESTS);
  const wanted = full ? 2000 : 300;
  const options = game === 'theory' && !full ? { rounds: QUICK_ROUNDS } : {};
  await party.start(game, options);
  const stop = startReacting(party, createRandom(seed + 1));
  const times: number[] = [];
  for (;;) {
    for (let move; (move = await party.nextMove(random));) {
      const sentAt = performance.now();
      const reply = await move.phone.client.act(move.action);
      if (!reply.ok) throw new Error(reply.error.message);
      await party.allAt(move.asked.step + 1);
      times.push(performance.now() - sentAt);
    }
    if (times.length >= wanted) break;
    await party.start(game, options);
  }
  const reactions = stop();
  const inTime = times.filter((time) => time <= TARGET.ms).length / times.length;
  if (inTime < TARGET.share) process.exitCode = 1;
  const [middle, high, worst] = [median(times), percentile(times, 0.99), percentile(times, 1)].map((ms) =>
    ms.toFixed(1),
  );
  const players = party.phones.filter(({ seat }) => seat !== null).length;
  return `${players} players and ${MAX_GUESTS - players} watchers; ${times.length} moves, ${percent(inTime)} within ${TARGET.ms} ms; median ${middle}, 99th percentile ${high}, worst ${worst} ms; ${reactions}`;
}

/** Whole games at a full party, with every phone reacting too fast. */
const suite: Suite = async (options) => {
  build();
  for (const game of ['theory', 'scorpion'] as const)
    console.log(`${game}: ${await HostedParty.run(options.seed, (party) => latency(party, game, options))}`);
};

export default suite;

import type { TableSetup } from '@shared/contract/tables';
import { createRandom } from '@shared/random';
import { accept, refuse, type Result } from '@shared/result';
import { hostText } from '@shared/text/host';
import { parse } from '@shared/validation';
import { checkBots } from '../bots/roster';
import type { Dealer } from '../decks/dealer';
import { liveChance } from '../games/chance';
import { games } from '../games/registry';
import { TABLE_FORMAT, TABLE_VERSION, type TableHeader } from '../storage/table-format';
import { seedFor } from './luck';
import { isDealtRated } from './stake';
import { Timeline } from './timeline';

/** Checks a set-up, and deals the first line of its save. */
export async function dealGame(
  id: string,
  setup: TableSetup,
  dealer: Dealer,
  defaultSeed?: number,
): Promise<Result<TableHeader>> {
  const game = games[setup.game];
  const seatCount = setup.occupants.length;
  const { min, max } = game.seats;
  if (seatCount < min || seatCount > max) return refuse('seat-count', hostText.seatCount(min, max));
  const everyone = [...setup.occupants, ...(setup.series?.kind === 'winnerStays' ? setup.series.queue : [])];
  const known = checkBots(
    game.id,
    everyone.flatMap((occupant) => (occupant.kind === 'bot' ? occupant.bot : [])),
  );
  if (!known.ok) return known;
  const people = setup.occupants.filter(({ kind }) => kind !== 'bot').length;
  const options = parse(game.schemas.options, { ...game.defaultsFor?.(people), ...setup.options });
  if (!options.ok) return options;

  const seed = setup.seed ?? defaultSeed;
  const stock = await dealer.deal({
    needed: game.cardsNeeded(seatCount, options.value),
    spare: game.spareCards?.(options.value),
    decks: setup.decks,
    seed: seedFor(seed, 'stock'),
    repeatable: seed !== undefined,
    isFixed: setup.seed !== undefined,
  });
  if (!stock.ok) return stock;
  const notes = game.cardTextsIn && (await dealer.notesFor(setup.decks, stock.value));
  const header: TableHeader = {
    format: TABLE_FORMAT,
    version: TABLE_VERSION,
    id,
    imported: false,
    ...setup,
    // Defaults are written out, so that a later change to one leaves this game as it was.
    options: options.value as TableSetup['options'],
    rated: isDealtRated(setup),
    seed,
    startedAt: Date.now(),
    practice: setup.tutorial,
    stock: stock.value,
    ...(notes && { notes }),
    dealt: [],
  };
  const begun = Timeline.begin(header, liveChance(createRandom(seedFor(seed, 'setup')), header.dealt));
  return begun.ok ? accept(header) : begun;
}

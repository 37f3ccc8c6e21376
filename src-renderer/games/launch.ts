import type { Params } from '@shared/contract';
import type { Occupant } from '@shared/contract/snapshot';
import { attempt } from '../bridge';
import { router } from '../router';
import { useProfiles } from '../stores/profiles';
import type { GameUi } from './game-ui';

/** A bot for a seat, under its twin's name or a number if its own is taken. */
export function botOccupant(game: GameUi, bot: string, others: readonly Occupant[] = []): Occupant {
  const { name: base = bot, twin = base } = game.bots.find((profile) => profile.id === bot) ?? {};
  const isTaken = (name: string): boolean => others.some((other) => other.name === name);
  let name = isTaken(base) ? twin : base;
  for (let number = 2; isTaken(name); number++) name = `${base} ${number}`;
  return { kind: 'bot', bot, name };
}

/** A listed bot that is not yet at the table, or else the twin of one that is. */
export function spareBot(game: GameUi, others: readonly Occupant[]): Occupant {
  // In a game with a ladder, those nearest the usual opponent in strength come first.
  const usual = game.bots.find(({ id }) => id === game.quickPlay[0])?.rating ?? 0;
  const listed = game.bots
    .filter((profile) => profile.listed)
    .sort((one, other) => Math.abs((one.rating ?? 0) - usual) - Math.abs((other.rating ?? 0) - usual));
  const candidates = [...game.quickPlay, ...listed.map(({ id }) => id)];
  const seated = (id: string): number =>
    others.filter((other) => other.kind === 'bot' && other.bot === id).length;
  const free =
    candidates.find((id) => seated(id) === 0) ??
    game.bots.find(({ id, twin }) => twin && seated(id) === 1)?.id;
  return botOccupant(game, free ?? 'default', others);
}

export function soloOccupants(game: GameUi, bots: readonly string[]): Occupant[] {
  const occupants: Occupant[] = [useProfiles().me];
  for (const bot of bots) occupants.push(botOccupant(game, bot, occupants));
  return occupants;
}

export async function openTable(created: { id: string } | undefined): Promise<void> {
  if (created) await router.push(`/table/${created.id}`);
}

export const startTable = async (setup: Params<'table.create'>): Promise<void> =>
  openTable(await attempt('table.create', setup));

export async function startQuickPlay(game: GameUi): Promise<void> {
  await useProfiles().loaded;
  await startTable({ game: game.id, occupants: soloOccupants(game, game.quickPlay) });
}

export async function startTutorial(game: GameUi): Promise<void> {
  await useProfiles().loaded;
  const { seed, bots, options } = game.tutorial;
  await startTable({
    game: game.id,
    occupants: soloOccupants(game, bots),
    options: { ...options },
    seed,
    tutorial: true,
  });
}

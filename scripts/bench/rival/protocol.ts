/** What a player may know, as `engine` spells it. */
export interface View {
  mine: string[];
  theirs: string[];
  bootCamp: string[];
  recruits: string[];
  discard: string[];
  deckSize: number;
  paratrooper: string | null;
  theirParatrooper: boolean;
  seen: string[];
}

export type Placement = { take: string; give: string } | { paratrooper: 'self' | 'opponent' };

export type Turn = Placement & { discards: string[] };

/** One side of one game. */
export interface Player {
  name: string;
  draft(offer: string[]): string | Promise<string>;
  move(view: View): Turn | Promise<Turn>;
}

/** Equal for two spellings of the same turn. */
export function turnKey(turn: Turn): string {
  const placement = 'paratrooper' in turn ? turn.paratrooper : `${turn.take}>${turn.give}`;
  return [placement, ...turn.discards.toSorted()].join(' ');
}

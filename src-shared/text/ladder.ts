const games = (count: number): string => (count === 1 ? '1 game' : `${count} games`);

export const ladderText = {
  title: 'The ladder',
  progress: (beaten: number, all: number) =>
    beaten === all ? `You have beaten all ${all}.` : `You have beaten ${beaten} of ${all}.`,
  opponents: 'Opponents, from the gentlest to the strongest',
  beaten: 'Beaten',
  next: 'Next',
  quote: (line: string) => `“${line}”`,
  record: (won: number, lost: number) =>
    won + lost === 0
      ? 'Win without a hint or an undo, and it counts here.'
      : `You have won ${games(won)} and lost ${lost}.`,
  play: (name: string) => `Play ${name}`,
  carryOn: 'Carry on with your game',
  playNext: (name: string) => `Next opponent: ${name}`,
  seeLadder: 'See the ladder',
};

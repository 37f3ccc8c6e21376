// Compares the prover with the second proof on every shipped puzzle.
import { solvingTurns } from '@main/bots/generals/proof/setting';
import { collection } from '@main/puzzles/collection';
import { keysOf, provenAgain } from './second-proof';

const wrong = collection().filter((puzzle, index) => {
  if (index % 200 === 0) console.error(`${index} checked`);
  const again = keysOf(provenAgain(puzzle, puzzle.goal));
  return again.length === 0 || again.join() !== keysOf(solvingTurns(puzzle, puzzle.goal)).join();
});
console.log(`${collection().length} puzzles, ${wrong.length} in dispute`, ...wrong.map(({ id }) => id));
process.exitCode = wrong.length > 0 ? 1 : 0;

import { sum } from '@shared/lists';
import { PAIRINGS, ratingErrors, shareWithin } from '../profiles/simulation';
import type { Suite } from '../suite';

const GAMES = 30;

const suite: Suite = ({ full, seed }) => {
  const players = full ? 5000 : 500;
  console.log(`${players} simulated players of known strength, after ${GAMES} games each`);
  for (const [name, pairing] of Object.entries(PAIRINGS)) {
    const errors = ratingErrors(pairing, players, GAMES, seed);
    const [share, bias] = [100 * shareWithin(errors, 100), sum(errors) / players];
    console.log(`Against ${name}: ${share.toFixed(1)}% within 100 points, mean error ${bias.toFixed(0)}`);
  }
};

export default suite;

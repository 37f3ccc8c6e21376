import type { Verdict } from '@shared/games/generals/advice';

/** The least winning chance lost that earns each verdict. The search cannot tell smaller gaps from luck. */
const VERDICTS: [Verdict, number][] = [
  ['blunder', 0.2],
  ['mistake', 0.08],
  ['fine', 0.025],
];

export const verdictFor = (lost: number): Verdict =>
  VERDICTS.find(([, least]) => lost >= least)?.[0] ?? 'best';

export interface Rung {
  bot: string;
  /** On Elo's scale, with the sergeant at 1500. */
  rating: number;
}

/** From the gentlest to the strongest. `npm run bench -- generals-ladder --full --seed 2032` fits the ratings. */
export const LADDER: readonly Rung[] = [
  { bot: 'mascot', rating: 1073 },
  { bot: 'drummer', rating: 1175 },
  { bot: 'recruit', rating: 1254 },
  { bot: 'cook', rating: 1341 },
  { bot: 'corporal', rating: 1437 },
  { bot: 'sergeant', rating: 1500 },
  { bot: 'lieutenant', rating: 1566 },
  { bot: 'captain', rating: 1657 },
  { bot: 'colonel', rating: 1716 },
  { bot: 'general', rating: 1786 },
];

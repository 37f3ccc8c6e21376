export interface Rung {
  bot: string;
  /** On Elo's scale, with the sergeant at 1500. */
  rating: number;
}

/** From the gentlest to the strongest. `npm run bench -- generals-ladder --full` fits the ratings. */
export const LADDER: readonly Rung[] = [
  { bot: 'mascot', rating: 1060 },
  { bot: 'drummer', rating: 1160 },
  { bot: 'recruit', rating: 1250 },
  { bot: 'cook', rating: 1340 },
  { bot: 'corporal', rating: 1420 },
  { bot: 'sergeant', rating: 1500 },
  { bot: 'lieutenant', rating: 1570 },
  { bot: 'captain', rating: 1650 },
  { bot: 'colonel', rating: 1720 },
  { bot: 'general', rating: 1800 },
];

import type { BotProfile } from '../types';

/** The listed ones run from the gentlest to the strongest. */
export const BOTS: readonly BotProfile[] = [
  {
    id: 'recruit',
    name: 'Recruit Pip',
    blurb: 'Grabs the shiniest card and rarely looks across the table.',
    listed: true,
  },
  {
    id: 'sergeant',
    name: 'Sergeant Bristle',
    blurb: 'Knows the drill, but can be outflanked.',
    listed: true,
  },
  {
    id: 'captain',
    name: 'Captain Sabre',
    blurb: 'Watches the New Recruits and punishes a loose turn.',
    listed: true,
  },
  {
    id: 'general',
    name: 'General Winter',
    blurb: 'Counts every card and gives nothing away.',
    listed: true,
  },
  {
    id: 'default',
    name: 'Sergeant Bristle',
    blurb: 'Plays as the sergeant.',
    listed: false,
    sameAs: 'sergeant',
  },
  { id: 'random', name: 'Random', blurb: 'Plays any legal turn.', listed: false },
  { id: 'greedy', name: 'Greedy', blurb: 'Takes a win, or the best position after one turn.', listed: false },
  { id: 'two-ply', name: 'Two-ply', blurb: 'Minimax over its turn and every reply.', listed: false },
];
